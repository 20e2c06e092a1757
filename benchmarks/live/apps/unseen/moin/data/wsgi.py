import threading

from moin.app import create_app

wiki, turn = create_app("wikiconfig.py"), threading.Lock()


def application(environ, start_response):
    """Its SQLite stores serve one request at a time."""
    with turn:
        return wiki({**environ, "HTTP_ACCEPT_LANGUAGE": "de"}, start_response)
