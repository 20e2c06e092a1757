import os

os.environ["DJANGO_SETTINGS_MODULE"] = "staff_settings"

from wsgi import application
