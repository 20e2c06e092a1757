"""Reads the accounts that a crawl may log in with. No message here ever quotes a value."""

from collections.abc import Mapping
from pathlib import Path

import yaml

from mobileviews.errors import InputError
from mobileviews.model.names import check_package

Account = Mapping[str, str]
"""Values by name. `username` and `password` fill a login form; the model may ask for any other by its name."""

MAX_BYTES = 16 << 20
MAX_VALUE = 500

_USERNAMES = ("username", "email", "e-mail", "user", "login", "phone")
_SHAPE = "each entry has the form `org.example.shop: {username: NAME, password: SECRET}`"


class _Loader(yaml.BaseLoader):
    """Every scalar stays the text that was written, so that a password such as 0123 or `no` is typed as it is."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[object, object]:  # noqa: FBT001, FBT002
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise InputError(f"the entry at line {node.start_mark.line + 1} has a key twice")
        return dict(mapping.items())


def read_accounts(path: Path) -> dict[str, Account]:
    """`path` is a YAML file, or a folder of them, which is how a Secret is mounted."""
    accounts: dict[str, Account] = {}
    for file in sorted(each for each in path.iterdir() if not each.name.startswith(".")) if path.is_dir() else [path]:
        try:
            if file.stat().st_size > MAX_BYTES:
                raise InputError(f"it is larger than {MAX_BYTES >> 20} MiB")  # noqa: TRY301
            document = yaml.load(file.read_bytes(), _Loader)  # noqa: S506 - it builds only strings, lists and dicts
            if path.is_dir() and isinstance(document, dict) and "password" in document:  # A key for each app.
                document = {file.name: document}
            accounts |= parse_accounts(document)
        except OSError as error:
            raise InputError(f"cannot read {file}: {error.strerror}") from None
        except (yaml.YAMLError, RecursionError) as error:
            mark = getattr(error, "problem_mark", None)
            place = f", line {mark.line + 1}" if mark else ""
            raise InputError(f"{file}{place}: not valid YAML; put quotes round a value with punctuation") from None
        except InputError as error:
            raise InputError(f"{file}: {error}") from None
    return accounts


def parse_accounts(document: object) -> dict[str, Account]:
    if not isinstance(document, dict) or not document:
        raise InputError(f"it holds no account: {_SHAPE}")
    return {_package(number, key): _account(key, values) for number, (key, values) in enumerate(document.items(), 1)}


def _package(number: int, key: str) -> str:
    try:
        return check_package(key)
    except InputError:
        raise InputError(f"entry {number} is not named by a package: {_SHAPE}") from None


def _account(package: str, values: object) -> Account:
    if not isinstance(values, dict) or not all(isinstance(value, str) for value in values.values()):
        raise InputError(f"{package}: {_SHAPE}")
    if not all(0 < len(value) <= MAX_VALUE and value.isprintable() for value in values.values()):
        raise InputError(
            f"{package}: a value is empty or not one line of up to {MAX_VALUE} characters; "
            "put quotes round one with a comma or a #"
        )
    account = {name.strip().lower(): value for name, value in values.items()}
    username = next((account[name] for name in _USERNAMES if name in account), None)
    if not username or "password" not in account:
        raise InputError(f"{package} lacks its {'password' if username else 'username'}")
    return account | {"username": username}
