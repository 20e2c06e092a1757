import oscar
from base_settings import *
from oscar.defaults import *

INSTALLED_APPS += [a for a in oscar.INSTALLED_APPS if a not in INSTALLED_APPS] + ["sorl.thumbnail"]
MIDDLEWARE += ["oscar.apps.basket.middleware.BasketMiddleware"]
PROCESSORS += [
    "oscar.apps.search.context_processors.search_form",
    "oscar.apps.checkout.context_processors.checkout",
    "oscar.apps.communication.notifications.context_processors.notifications",
    "oscar.core.context_processors.metadata",
]
AUTHENTICATION_BACKENDS = ["oscar.apps.customer.auth_backends.EmailBackend"]
HAYSTACK_CONNECTIONS = {
    "default": {"ENGINE": "haystack.backends.whoosh_backend.WhooshEngine", "PATH": str(BASE / "index")}
}
LOGIN_REDIRECT_URL, OSCAR_SHOP_NAME = "/accounts/", "Oscar Shop"
