import os

from trac.web.main import dispatch_request


def application(environ, start_response):
    environ.update({"trac.env_path": os.path.abspath("project"), "REMOTE_USER": "demo"})
    return dispatch_request(environ, start_response)
