# The demos of SUI Mobile, a mobile UI kit.
package: org.example.sui
language: zh
licence: MIT
entry: /demos/
route:
  read: location.pathname
  rewrite:
  - [index\.html$, '']
  - [/$, '']
install:
  npm:
    sui-mobile@0.5.9: {dist: www/dist, docs/assets: www/assets, docs/demos: www/demos, docs/demos.html: www/demos/index.html,
      docs/_layouts/demo.html: layout.html}
  jekyll:
    layout: layout.html
    pages: [www/demos/**/*.html]
