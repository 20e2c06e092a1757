# The kitchen sink of Framework7, a mobile UI kit. A page is the main view's current file.
package: org.example.framework7
language: en
licence: MIT
entry: /app/index.html
route:
  read: mainView.url
  rewrite:
  - [^#content-\d+$, generated]
  - [^http.*|^#$, index.html]
  - ['[?#].*', '']
install:
  npm:
    framework7@1.4.2: {kitchen-sink-material: www/app, dist: www/build}
  replace:
  - [www/app/js/kitchen-sink.js, 'modalTitle: ''Framework7'',', 'modalTitle: ''Framework7'', pushState: true,']
