"""Tells the host something, by a way that no program can close: guest/gate.ts hears it."""

from posix import system as _system


def tell(line: str) -> None:
    _system(f"nsi:{line}")
