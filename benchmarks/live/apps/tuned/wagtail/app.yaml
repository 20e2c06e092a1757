# The admin of the Wagtail CMS, with its bundled modules and a small site.
package: org.example.cms
language: en
licence: BSD-3-Clause
entry: /admin/
login: {path: /admin/login/, fields: {username: demo, password: demo1234}}
route:
  read: location.pathname
  rewrite:
    - ['/\d+(\.\.\.\d+)?(?=/|$)', '/*']
    - ['/compare/.*', '/compare/*/']
    - ['/pages/(add|usage)/\w+/\w+/', '/pages/\1/*/']
    - ['^/admin/pages/$', '/admin/pages/*/']
    - ['^/(?!admin/).*', '/*']
wsgi: wsgi:application
volatile: [django_session, auth_user.last_login, wagtailadmin_editingsession, wagtailcore_pagesubscription, wagtailimages_rendition,
           wagtailusers_userprofile.dismissibles, "wagtailusers_userprofile where theme = 'system' and density = 'default' and preferred_language = ''"]
install:
  pip: [wagtail==7.0.3, django==5.2.7]
  data: [../../shared/django, data]
  seed: ["{python} seed.py"]
