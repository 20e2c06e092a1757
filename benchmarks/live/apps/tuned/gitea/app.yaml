# The Gitea forge, as its administrator sees it.
package: org.example.forge
language: tr
licence: MIT
entry: /
login: {path: /user/login, fields: {user_name: demo, password: demo1234}}
route:
  rewrite:
    - ['^/(demo|ayse|mehmet)\?(?:.*&)?tab=(activity|stars|followers|following).*', '/USER \2']
    - ['\?.*', '']
    - ['(.)/$', '\1']
    - ['^/(demo|ayse|mehmet|liman)/(?!-)[^/]+', '/REPO']
    - ['^/(demo|ayse|mehmet)\b', '/USER']
    - ['^(/org)?/liman\b', '\1/ORG']
    - ['^/REPO/(src|commits?|blame|compare|find|_new|_edit|_upload|_delete|_diffpatch|_cherrypick)/.*', '/REPO/\1']
    - ['/(releases/tag|releases/edit|teams)/(?!new)[^/]+', '/\1/*']
    - ['/wiki/.*', '/wiki']
    - ['^(/org/ORG/(dashboard|issues|pulls|milestones))/.+', '\1']
    - ['/activity/(daily|halfweekly|weekly|monthly|quarterly|semiyearly|yearly)', '/activity']
    - ['/hooks/\w+/new|/(default|system)-hooks/\w+/new', '/hooks/*/new']
    - ['/[0-9a-f]{40}', '/*']
    - ['/\d+(?=/|$)', '/*']
command: env HOME={data} {home}/conda/bin/gitea web --work-path {data} --config {data}/app.ini --port {port}
risky: [Çıkış Yap, Hesabınızı Silin, Hesabı Sil, Silmeyi Onayla]
no_follow: logout|lang=|^/(api|assets|avatars?)/|/(raw|media|archive|rss)/|\.(rss|atom|patch|diff)$|stacktrace|diagnosis
volatile: [session, auth_token, app_state, system_setting, user.last_login_unix, user.updated_unix, user.diff_view_style,
           user.avatar, user.language,
           notification, issue_user.is_read, repo_archiver, repo_indexer_status, language_stat, repo_license,
           action_runner_token, user_setting, review_state, commit_status*, notice]
install:
  needs: [git]
  conda: [gitea=1.25.5]
  data: [data]
  seed: ["{python} seed.py {home}/conda/bin/gitea"]
