"""Python values to and from JSON. What JSON lacks travels as a one-key object."""

import json
import math
import re

MAX_ITEMS = 200_000
MAX_DEPTH = 40
MAX_SAFE = 2**53 - 1
_ADDRESS = re.compile(r" at 0x[0-9a-f]+|\b_runtime\.\w+\.| (from '|\()/(sandbox|lib)/[^')]*[')]")
_TAGS = {
    "$tuple": tuple,
    "$set": set,
    "$dict": dict,
    "$int": lambda digits: int(digits, 16),
    "$float": float,
}


def _revive(entry):
    if len(entry) == 1:
        for tag, content in entry.items():
            if tag in _TAGS:
                return _TAGS[tag](content)
    return entry


_scan = json.JSONDecoder(object_hook=_revive).scan_once


def decode(text: str) -> object:
    return _scan(text, 0)[0]


def tidy(text, length=2000):
    """Cuts a text, and drops addresses, which change from run to run, and our own paths."""
    kept = text[:length]
    if " at 0x" in kept or "_runtime" in kept or "/" in kept:  # The search itself is slow.
        kept = _ADDRESS.sub("", kept)
    return kept + ("…" if len(text) > length else "")


def show(value: object) -> str:
    if value is None or type(value) is bool:
        return repr(value)
    try:
        return tidy(repr(value))
    except Exception:
        return f"<{type(value).__name__}>"


class _TooBig(Exception):
    pass


def encode(value: object) -> object:
    if value is None or type(value) is bool or (type(value) is int and abs(value) <= MAX_SAFE):
        return value
    room = MAX_ITEMS

    def walk(value, depth):
        nonlocal room
        if value is None or value is True or value is False:
            return value
        if isinstance(value, int):
            room -= value.bit_length() // 64
            return int(value) if abs(value) <= MAX_SAFE else {"$int": hex(value)}
        if isinstance(value, float):
            return float(value) if math.isfinite(value) else {"$float": repr(value)}
        if not isinstance(value, (str, list, tuple, set, frozenset, dict)):
            return {"$other": show(value)}
        room -= len(value) // 8 if isinstance(value, str) else len(value)
        if room < 0 or depth > MAX_DEPTH:
            raise _TooBig
        if isinstance(value, str):
            return value
        if isinstance(value, dict):
            return {"$dict": [[walk(k, depth + 1), walk(v, depth + 1)] for k, v in value.items()]}
        items = [
            item if type(item) is int and -MAX_SAFE <= item <= MAX_SAFE else walk(item, depth + 1)
            for item in value
        ]
        if isinstance(value, list):
            return items
        return {"$tuple" if isinstance(value, tuple) else "$set": items}

    try:
        encoded = walk(value, 0)
        if room >= 0:
            return encoded
    except _TooBig:
        pass
    return {"$other": f"<{type(value).__name__} …>"}
