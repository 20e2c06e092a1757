# The demo of jQuery WeUI, a kit of mobile widgets.
package: org.example.jqweui
language: zh
licence: MIT
entry: /demos/index.html
route:
  read: location.pathname
install:
  npm:
    jquery-weui@1.2.1: {dist: www}
