"""Unpacks the self-test, runs it, and leaves Python as it was: a notebook lives on after it."""

import os
import sys


def launch(sources: dict, namespace: dict, here: str, chosen: str) -> dict:
    """`namespace` and `here` are the globals and the file of the test, `chosen` a file to test."""
    modules, path = dict(sys.modules), sys.path[:]
    ours = {name.replace("library/", "").replace("/", ".").split(".")[0] for name in sources}
    hers = ("", os.getcwd(), os.path.dirname(os.path.abspath(here)))
    try:
        # Her folder goes last, or a random.py of her own would hide Python's.
        sys.path.sort(key=hers.__contains__)
        import importlib
        import tempfile

        for name in modules:
            if name.partition(".")[0] in ours:
                del sys.modules[name]
        with tempfile.TemporaryDirectory() as folder:
            unpack(sources, folder)
            library = os.path.join(folder, "library")
            sys.path[:0] = folder, library
            telling = importlib.import_module("_selftest.telling")
            return telling.main(namespace, here, chosen, library)
    finally:
        sys.path[:] = path
        for name in sys.modules.keys() - modules.keys():
            del sys.modules[name]
        sys.modules.update(modules)


def unpack(sources: dict, folder: str) -> None:
    for name, source in sources.items():
        os.makedirs(os.path.join(folder, os.path.dirname(name)), exist_ok=True)
        with open(os.path.join(folder, name), "w", encoding="utf-8") as file:
            # Python 3.8 cannot evaluate `list[int]`.
            lazy = "from __future__ import annotations\n"
            file.write(source if lazy in source else lazy + source)
