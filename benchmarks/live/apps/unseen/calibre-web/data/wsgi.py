import contextlib
import os
import sys
import threading
from importlib.util import find_spec

os.environ["CALIBRE_DBPATH"] = os.environ["CACHE_DIR"] = os.getcwd()
sys.path.insert(0, find_spec("calibreweb").submodule_search_locations[0])
del sys.argv[1:]

import cps
from cps.main import main

# Its own server is neither started nor stopped.
cps.web_server.start = cps.web_server.stop = lambda *_: True
with contextlib.suppress(SystemExit):
    main()
turn = threading.Lock()


def application(environ, start_response):
    """All its requests share one database connection."""
    with turn:
        return cps.app(environ, start_response)
