"""A bucket in MinIO or any other S3 store."""

import contextlib
import mimetypes
from collections.abc import Iterator
from typing import BinaryIO, cast
from urllib.parse import unquote, urlsplit

import urllib3
from minio import Minio
from minio.credentials import providers
from minio.error import MinioException, S3Error

from mobileviews.errors import AccessError, InputError, NotFoundError, StorageError, UnavailableError
from mobileviews.storage.bucket import Bucket

_PASSING = {"InternalError", "RequestTimeout", "ServiceUnavailable", "SlowDown", "XMinioServerNotInitialized"}
_DENIED = {"AccessDenied", "InvalidAccessKeyId", "SignatureDoesNotMatch"}


class S3Bucket(Bucket):
    def __init__(self, url: str) -> None:
        """`url` is `http[s]://[KEY:SECRET@]HOST[:PORT]/BUCKET[/PREFIX]`. Without keys, the AWS_* variables apply."""
        try:
            parts = urlsplit(url)
        except ValueError:  # Its text may quote the secret.
            parts = urlsplit("")
        host = parts.netloc.rpartition("@")[2]
        self._name, _, prefix = parts.path.strip("/").partition("/")
        self._prefix = f"{prefix}/" if prefix else ""
        self._url = f"{parts.scheme}://{host}{parts.path}"
        if parts.scheme not in {"http", "https"} or not host or not self._name:
            raise InputError("a bucket URL has the form https://HOST/BUCKET, such as http://localhost:9000/screens")
        keys = (
            providers.StaticProvider(unquote(parts.username), unquote(parts.password or ""))
            if parts.username
            else providers.ChainedProvider([providers.EnvAWSProvider(), providers.AWSConfigProvider()])
        )
        # The client's own defaults wait for minutes. Callers retry on UnavailableError, so it does not.
        pool = urllib3.PoolManager(maxsize=32, timeout=urllib3.Timeout(connect=3, read=20), retries=1)
        with self._translated():
            self._client = Minio(host, secure=parts.scheme == "https", credentials=keys, http_client=pool)

    def __str__(self) -> str:
        return self._url

    def create(self) -> None:
        with self._translated():
            try:
                if not self._client.bucket_exists(self._name):
                    self._client.make_bucket(self._name)
            except S3Error as error:
                if error.code != "BucketAlreadyOwnedByYou":
                    raise

    def keys(self, kind: str) -> Iterator[str]:
        with self._translated():
            for found in self._client.list_objects(self._name, f"{self._prefix}{kind}/", recursive=True):
                yield str(found.object_name).removeprefix(self._prefix)

    def delete(self, key: str) -> None:
        with self._translated(key):
            self._client.remove_object(self._name, self._prefix + key)

    @contextlib.contextmanager
    def open(self, key: str) -> Iterator[BinaryIO]:
        with self._translated(key):
            response = self._client.get_object(self._name, self._prefix + key)
            try:
                yield cast("BinaryIO", response)
            finally:
                response.close()
                response.release_conn()

    def _write(self, key: str, source: BinaryIO, size: int) -> None:
        kind = mimetypes.guess_type(key)[0] or "application/octet-stream"
        with self._translated(key):
            self._client.put_object(self._name, self._prefix + key, source, size, kind)

    @contextlib.contextmanager
    def _translated(self, key: str = "") -> Iterator[None]:
        try:
            yield
        except S3Error as error:
            if error.code == "NoSuchKey":
                raise NotFoundError(f"{key} is missing from {self}") from error
            kind = (
                AccessError if error.code in _DENIED else UnavailableError if error.code in _PASSING else StorageError
            )
            raise kind(f"the bucket {self} says: {error.message}") from error
        except (urllib3.exceptions.HTTPError, MinioException) as error:
            raise UnavailableError(f"the bucket {self} does not answer") from error
        except ValueError as error:  # A bad bucket name or port, or no keys anywhere.
            raise InputError(
                f"cannot use the bucket {self} (keys come from the URL or the AWS_* variables): {error}"
            ) from error
