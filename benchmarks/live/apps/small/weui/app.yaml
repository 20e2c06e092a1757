# The demo of WeUI, a mobile UI kit. A page is the template on top of its page stack.
package: org.example.weui
language: zh
licence: MIT
entry: /example/index.html
route: {read: '[...document.querySelectorAll(''#container > .page:not(.slideOut)'')].map(p => [...p.classList].find(c
    => document.getElementById(''tpl_'' + c))).pop()'}
install:
  npm:
    weui@2.6.26: {dist: www}
    weui.js@1.2.28: {dist/weui.min.js: www/example/weui.min.js}
  replace:
  - [www/example/index.html, 'https://res.wx.qq.com/t/wx_fed/weui.js/res/1.2.17/weui.min.js', weui.min.js]
