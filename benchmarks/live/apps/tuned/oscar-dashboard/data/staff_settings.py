from settings import *

OSCAR_INITIAL_ORDER_STATUS = OSCAR_INITIAL_LINE_STATUS = "Pending"
OSCAR_ORDER_STATUS_PIPELINE = {"Pending": ("Shipped", "Cancelled"), "Shipped": (), "Cancelled": ()}
OSCAR_DASHBOARD_NAVIGATION[2]["children"] += [{"label": "Shipping", "url_name": "dashboard:shipping-method-list"}]
MIDDLEWARE += ["django.contrib.flatpages.middleware.FlatpageFallbackMiddleware"]
