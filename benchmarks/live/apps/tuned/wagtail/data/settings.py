from base_settings import *

CONTRIB = ["forms", "redirects", "search_promotions", "settings"]
CORE = ["embeds", "sites", "users", "snippets", "documents", "images", "search", "admin"]
INSTALLED_APPS += ["website", *(f"wagtail.contrib.{name}" for name in CONTRIB), *(f"wagtail.{name}" for name in CORE)]
INSTALLED_APPS += ["wagtail", "modelcluster", "taggit"]
WAGTAIL_SITE_NAME, WAGTAILADMIN_BASE_URL = "Harbour Bakery", "http://127.0.0.1"
WAGTAIL_ENABLE_UPDATE_CHECK, WAGTAIL_GRAVATAR_PROVIDER_URL = False, None
