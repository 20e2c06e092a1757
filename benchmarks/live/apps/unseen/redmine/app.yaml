# The Redmine project manager, as its administrator sees it.
package: org.example.projects
language: ja
licence: GPL-2.0-or-later
entry: /
login: {path: /login, fields: {username: admin, password: benchmark-only}}
route:
  read: location.pathname
  rewrite:
    - ['^/projects/(?!new$)[^/]+', '/projects/*']
    - ['/wiki/(?!(index|date_index|new|export)$)[^/]+', '/wiki/*']
    - ['/wiki$', '/wiki/*']
    - ['/settings/\w+$', '/settings']
    - ['/\d+(?=/|$)', '/*']
    - ['^/help/.*', '/help']
# Debian's Redmine takes the folder of an instance relative to its own.
command: env REDMINE_INSTANCE=../../../..{data} ruby serve.rb {port}
risky: [ログアウト, 自分のアカウントを削除]
no_follow: logout|\.(atom|csv|pdf|png|txt|html|diff)\b|/download|^/help/
volatile: [tokens, users.last_login_on, users.updated_on, user_preferences.others,
           user_preferences where user_id != 1]
install:
  needs: [redmine-sqlite, redmine]
  data: [data]
  seed: ["env REDMINE_INSTANCE=../../../..{home}/data ruby seed.rb"]
