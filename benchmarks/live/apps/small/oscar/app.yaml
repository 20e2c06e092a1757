# The public part of an Oscar shop. The account pages and the checkout are behind a login.
package: org.example.shop
language: en
licence: BSD-3-Clause
entry: /catalogue/
route:
  read: location.pathname
  rewrite:
  - [/category/.*, /category/*/]
  - ['/[\w-]*_\d+(?=/)', /*]
  - ['/wishlists/(?!create/)\w+/', /wishlists/*/]
  - ['/\d+(?=/|$)', /*]
wsgi: wsgi:application
volatile: [django_session, auth_user.last_login, analytics_*, thumbnail_kvstore, communication_notification.date_read,
  basket_basket where id not in (select basket_id from basket_line)]
install:
  pip: ['django-oscar[sorl-thumbnail]==4.0', django==5.2.7, django-treebeard<5, pycountry, whoosh]
  data: [../../shared/django, ../../shared/oscar]
  seed: ['{python} seed.py']
