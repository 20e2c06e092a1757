# The MoinMoin wiki, as its administrator sees it.
package: org.example.notes
language: de
licence: GPL-2.0-or-later
entry: /Home
login: {path: /+login, fields: {login_username: demo, login_password: Benchmark-only-1, login_submit: "1"}}
route:
  read: decodeURI(location.pathname)
  # A view by its name, without the item that it is about.
  rewrite:
    - ['^(/\+admin/[^/]+).*', '\1']
    - ['^(/\+(?!admin/)[^/]+).*', '\1']
    - ['^/(?!\+).*', '/+show']
wsgi: wsgi:application
risky: [Abmelden]
no_follow: \+(logout|get|download|feed|serve|quicklink|subscribe|lock|bookmark)
# It keeps edit locks and drafts in these tables.
volatile: [editlock, editdraft]
install:
  pip: [moin==2.0.0b3]
  data: [data]
  seed: ["{python} seed.py"]
