"""The failures that users are told about. Each message is one line that names the cause."""


class MobileViewsError(Exception):
    """Any expected failure. Other exceptions are bugs."""


class InputError(MobileViewsError):
    """An argument, file or request is not valid."""


class NotFoundError(MobileViewsError):
    """There is no such job, screen, object or dataset."""


class NothingToExportError(NotFoundError):
    """The selected apps have nothing of what the format holds."""


class AccessError(MobileViewsError):
    """A token or credential is missing or wrong."""


class ForbiddenError(AccessError):
    """The token is valid, and its role does not allow the call."""


class UnavailableError(MobileViewsError):
    """A service or store does not answer. Trying again may help."""


class StorageError(MobileViewsError):
    """The dataset cannot be read or written, and trying again will not help."""


class DiskFullError(StorageError):
    """The disk that holds the ledger has no room."""


class LeaseLostError(MobileViewsError):
    """The app has gone to another worker, or may have."""


class ConflictError(MobileViewsError):
    """Someone else has it, or it is not in a state that allows this."""


class DeviceError(MobileViewsError):
    """A device, or the adb server, cannot be used."""


class DeviceBusyError(DeviceError):
    """Another crawl has the device."""


class DeviceFaultError(DeviceError):
    """A device answers, but its input, its screenshots or its view trees have stopped working."""


class FrozenPictureError(DeviceFaultError):
    """A device's screenshots no longer follow its screen. A fresh crawl would take the first for a true one."""


class CaptureError(MobileViewsError):
    """One attempt to read the screen failed, on a device that otherwise works."""


class NotInstalledError(MobileViewsError):
    """The device lacks the app, or any way to start it."""
