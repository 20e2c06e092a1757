# The pages of Gentelella, an admin template.
package: org.example.gentelella
language: en
licence: MIT
entry: /production/index.html
route:
  read: location.pathname
install:
  npm:
    gentelella@1.4.0: {.: www}
