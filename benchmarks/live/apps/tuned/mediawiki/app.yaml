# MediaWiki with its mobile skin, as an administrator sees it.
package: org.example.wiki
language: ru
licence: GPL-2.0-or-later
entry: /index.php?title=Заглавная_страница
login: {path: "/index.php?title=Special:UserLogin", fields: {wpName: Demo, wpPassword: benchmark-only}}
route:
  # A special page by its name, and any other page by its namespace and the action asked for.
  rewrite:
    - ['%3A', ':']
    - ['%2F', '/']
    - ['^.*[?&]title=(?:Служебная|Special):([^&/]+).*', 'Служебная:\1']
    - ['^/.*[?&]diff=.*', 'diff']
    - ['^/.*[?&]action=(?!view)(\w+).*', '\1']
    - ['^/.*[?&]title=Обсуждение.*', 'Обсуждение']
    - ['^/.*[?&]title=(Участник|Файл|Категория|Шаблон|MediaWiki):.*', '\1']
    - ['^/.*', 'Статья']
command: >-
  env MW_CONFIG_FILE={data}/LocalSettings.php PHP_CLI_SERVER_WORKERS=3
  php -d allow_url_fopen=0 -d disable_functions=curl_exec,curl_multi_exec,fsockopen,stream_socket_client,mail
  -d apc.enable_cli=1 -d opcache.validate_timestamps=0 -S 127.0.0.1:{port} -t {home}/debian/usr/share/mediawiki
risky: [Выйти]
no_follow: Завершение_сеанса|UserLogout|api\.php|feed=|action=(raw|rollback|markpatrolled)
volatile: [objectcache, module_deps, l10n_cache, job, searchindex*, site_stats, "querycache*", user.user_touched, user_newtalk,
           page.page_touched, page.page_links_updated, watchlist.wl_notificationtimestamp,
           "user_properties where up_property like 'rcfilters%' or up_property = 'watchlisttoken'"]
install:
  needs: [php-cli, php-apcu, php-intl, php-mbstring, php-sqlite3, php-xml]
  debian: ["mediawiki=1:1.39.*", "mediawiki-classes=1:1.39.*"]
  data: [data]
  seed: ["{python} seed.py {home}/debian/usr/share/mediawiki"]
