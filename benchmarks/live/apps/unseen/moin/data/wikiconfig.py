from pathlib import Path

from moin.config.wikiconfig import Config as Shipped
from moin.storage import create_mapping

BASE = Path(__file__).resolve().parent
RIGHTS = {"before": "demo:read,write,create,destroy,admin", "default": "All:read", "after": "", "hierarchic": False}


class Config(Shipped):
    wikiconfig_dir = str(BASE)
    instance_dir = data_dir = str(BASE / "wiki")
    index_storage = "FileStorage", (str(BASE / "wiki" / "index"),), {}
    template_dirs = []
    sitename, locale_default, theme_default = "Leuchtturm", "de", "basic"
    acl_functions = "demo:superuser"
    edit_locking_policy = None
    # In SQLite, so that writes are seen.
    uri = f"stores:sqlite:{BASE}/%(backend)s_%(kind)s.db::store"
    acls = dict.fromkeys(Shipped.acls, RIGHTS) | {"userprofiles": Shipped.acls["userprofiles"]}
    namespace_mapping, backend_mapping, acl_mapping = create_mapping(
        uri, Shipped.namespaces, dict.fromkeys(Shipped.backends, uri), acls
    )


MOINCFG = Config
SECRET_KEY = "benchmark-only"
