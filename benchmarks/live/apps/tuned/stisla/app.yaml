# The pages of Stisla, an admin template, without most of its widget libraries.
package: org.example.stisla
language: en
licence: MIT
entry: /index.html
route:
  read: location.pathname
  rewrite:
  - [index\.html$, '']
install:
  npm:
    stisla@2.3.0: {.: www}
    jquery@3.6.0: {dist: www/node_modules/jquery/dist}
    popper.js@1.16.1: {dist/umd: www/node_modules/popper.js/dist/umd}
    bootstrap@4.2.1: {dist: www/node_modules/bootstrap/dist}
    jquery.nicescroll@3.7.6: {dist: www/node_modules/nicescroll/dist}
    moment@2.24.0: {min/moment.min.js: www/node_modules/moment/min/moment.min.js}
    chart.js@2.7.3: {dist: www/node_modules/chart.js/dist}
    '@fortawesome/fontawesome-free@5.15.4': {css: www/node_modules/@fortawesome/fontawesome-free/css, webfonts: www/node_modules/@fortawesome/fontawesome-free/webfonts}
