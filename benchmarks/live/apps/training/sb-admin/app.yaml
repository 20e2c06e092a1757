# The pages of SB Admin 2, an admin template.
package: org.example.sbadmin
language: en
licence: MIT
entry: /index.html
route:
  read: location.pathname
install:
  npm:
    startbootstrap-sb-admin-2@4.1.4: {.: www}
