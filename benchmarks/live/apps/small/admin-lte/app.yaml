# The pages of AdminLTE, an admin template.
package: org.example.adminlte
language: en
licence: MIT
entry: /index.html
route:
  read: location.pathname
  rewrite:
  - [index\.html$, '']
install:
  npm:
    admin-lte@3.2.0: {dist: www/dist, pages: www/pages, index.html: www/index.html, index2.html: www/index2.html, index3.html: www/index3.html,
      starter.html: www/starter.html}
    jquery@3.6.0: {dist: www/plugins/jquery}
    bootstrap@4.6.1: {dist/js: www/plugins/bootstrap/js}
    '@fortawesome/fontawesome-free@5.15.4': {css: www/plugins/fontawesome-free/css, webfonts: www/plugins/fontawesome-free/webfonts}
