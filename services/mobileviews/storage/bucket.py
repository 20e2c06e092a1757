"""Objects named by their content: the interface, and a folder that has it."""

import hashlib
import os
import tempfile
from abc import ABC, abstractmethod
from pathlib import Path

from mobileviews.errors import NotFoundError, StorageError


class Bucket(ABC):
    """Safe to share between threads. A put is atomic, and durable once it returns."""

    def put(self, kind: str, data: bytes, suffix: str) -> str:
        """Returns the key, such as `pictures/3f/3f9a….jpg`."""
        digest = hashlib.sha256(data).hexdigest()
        key = f"{kind}/{digest[:2]}/{digest}.{suffix}"
        self._write(key, data)
        return key

    def get(self, key: str) -> bytes:
        """The object, checked against its name."""
        data = self.read(key)
        if hashlib.sha256(data).hexdigest() != Path(key).stem:
            raise StorageError(f"{key} in {self} is damaged")
        return data

    @abstractmethod
    def read(self, key: str) -> bytes:
        """Any object, also one that a user put there."""

    @abstractmethod
    def create(self) -> None:
        """Makes the bucket if it is not there."""

    @abstractmethod
    def _write(self, key: str, data: bytes) -> None: ...


class FolderBucket(Bucket):
    def __init__(self, root: Path) -> None:
        self._root = root

    def __str__(self) -> str:
        return str(self._root)

    def create(self) -> None:
        try:
            self._root.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"cannot create {self}: {error.strerror}") from error

    def read(self, key: str) -> bytes:
        try:
            return (self._root / key).read_bytes()
        except FileNotFoundError as error:
            raise NotFoundError(f"{key} is missing from {self}") from error
        except OSError as error:
            raise StorageError(f"cannot read {key} in {self}: {error.strerror}") from error

    def _write(self, key: str, data: bytes) -> None:
        path = self._root / key
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._root, prefix=".partial-") as scratch:
                with (Path(scratch) / path.name).open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                Path(file.name).replace(path)
        except OSError as error:
            raise StorageError(f"cannot write to {self}: {error.strerror}") from error
