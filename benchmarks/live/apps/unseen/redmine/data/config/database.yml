production:
  adapter: sqlite3
  database: <%= Redmine.root.join('redmine.sqlite3') %>
  timeout: 10000
