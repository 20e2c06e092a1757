# The Calibre-Web e-book library, as its administrator sees it.
package: org.example.books
language: pl
licence: GPL-3.0-or-later
entry: /
login: {path: /login, fields: {username: admin, password: admin123}}
route:
  read: location.pathname
  # A list of books by its kind, whatever its order and page.
  rewrite:
    - ['^/(\w+)/(stored|new|old|abc|zyx|authaz|authza|pubnew|pubold|seriesasc|seriesdesc|hotasc|hotdesc)\b.*', '/\1/*']
    - ['^/(page/\d+|newest/\*)$', '/']
    - ['^/read/\d+/\w+', '/reader']
    - ['^/shelf/\d+.*', '/shelf/*']
    - ['/\d+(?=/|$)', '/*']
wsgi: wsgi:application
risky: [Wyloguj się, Wyloguj]
no_follow: logout|/download/\d|/(logdownload|debug|send|ajax|show|cover)\b
volatile: [user_session, flask_settings, user.view_settings]
install:
  pip: [calibreweb==0.6.24]
  data: [data]
  seed: ["{python} seed.py"]
