# An Oscar shop and its dashboard, as a member of staff sees them.
package: org.example.shopstaff
language: en
licence: BSD-3-Clause
entry: /dashboard/
login:
  path: /accounts/login/
  fields: {login-username: demo@example.org, login-password: demo1234}
route:
  read: location.pathname
  rewrite:
  - [/category/.*, /category/*/]
  - ['/[\w-]*_\d+(?=/)', /*]
  - ['/wishlists/(?!create/)\w+/', /wishlists/*/]
  - ['/\d+(?=/|$)', /*]
  - ['(/products/create|^/offers|/catalogue/ranges|/comms)/[\w-]+/$', \1/*/]
wsgi: staff_wsgi:application
volatile: [django_session, auth_user.last_login, analytics_*, thumbnail_kvstore, communication_notification.date_read,
  basket_basket where id not in (select basket_id from basket_line)]
install:
  pip: ['django-oscar[sorl-thumbnail]==4.0', django==5.2.7, django-treebeard<5, pycountry, whoosh]
  data: [../../shared/django, ../../shared/oscar, data]
  seed: ['{python} seed_staff.py']
