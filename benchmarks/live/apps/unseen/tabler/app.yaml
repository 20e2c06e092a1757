# The pages of Tabler, an admin template.
package: org.example.tabler
language: en
licence: MIT
entry: /index.html
route:
  read: location.pathname
  rewrite:
    - ['index\.html$', '']
no_follow: (?!)
install:
  npm:
    "@tabler/preview@1.2.0": {dist: www}
