"""The way from trusted Python to the host's service. The other side is guest/service.ts."""

import os

_PATH = "/dev/service"
_descriptor: int | None = None
if os.path.exists(_PATH):
    _descriptor = os.open(_PATH, os.O_RDWR)
    os.unlink(_PATH)


def ask(line: str) -> str:
    if _descriptor is None:
        raise RuntimeError("This sandbox was opened with no service.")
    os.write(_descriptor, line.encode())
    return b"".join(iter(lambda: os.read(_descriptor, 2**16), b"")).decode()
