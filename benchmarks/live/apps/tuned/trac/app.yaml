# The Trac issue tracker, as its administrator sees it. A page is a path and the action asked for.
package: org.example.tracker
language: en
licence: BSD-3-Clause
entry: /
route:
  read: location.pathname + location.search
  rewrite:
  - ['\?(?:.*&)?action=(new|edit|delete|copy|rename|diff|history|comment).*', ' \1']
  - ['\?.*', '']
  - ['^/(?= |$)', /wiki]
  - ['/(?= |$)', '']
  - ['^/(wiki|browser|log|changeset)(/[^ ]*)?', /\1]
  - ['^/(ticket|report|milestone)/[^ ]+', /\1/*]
  - ['^/attachment/(ticket|milestone|wiki)/[^/ ]+/[^ ]+', /attachment/*/*]
  - ['^/attachment/(ticket|milestone|wiki)/[^/ ]+', /attachment/*]
  - [^(/admin/\w+/\w+)/.+, \1/*]
  - [^/admin$, /admin/general/basics]
wsgi: wsgi:application
volatile: [session, 'session_attribute where name not in (''name'', ''email'') and name not like ''%tz'' and name not
    in (''language'', ''lc_time'', ''dateinfo'', ''accesskeys'', ''pygments_style'')', cache, auth_cookie, 'repository
    where name in (''youngest_rev'', ''repository_dir'')']
no_follow: logout|format=
install:
  needs: [git]
  pip: [Trac==1.6, setuptools==75.8.0, Jinja2==3.1.6]
  data: [data]
  seed: ['{python} seed.py']
