"""Keeps the memory of a process that runs for days close to what it uses."""

import ctypes
import gc
import time

_SECONDS_APART = 30  # A full collection holds up the process for about 0.1 s.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_M_ARENA_MAX = -8
_GLIBC = ctypes.pythonapi if hasattr(ctypes.pythonapi, "malloc_trim") else None


def share_one_heap() -> None:
    """Otherwise glibc gives threads heaps of their own, and each keeps room for the pictures that it once held.

    It holds for the threads that start afterwards.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def collect_seldom() -> None:
    """Call it once the modules are loaded. They stay for good, so no collection need look at them again.

    By default Python collects after 700 new objects, which is many times within one view tree, and all for nothing.
    """
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 1, 1)


class Releaser:
    """Left alone, Python seldom looks for old reference cycles, and glibc keeps what is freed between live blocks."""

    def __init__(self) -> None:
        self._last = time.monotonic()

    def release(self) -> None:
        """Does nothing if it has just been done."""
        if time.monotonic() - self._last >= _SECONDS_APART:
            gc.collect()
            if _GLIBC:
                _GLIBC.malloc_trim(ctypes.c_size_t(0))
            self._last = time.monotonic()
