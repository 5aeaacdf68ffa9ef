"""Unpacks the self-test, runs it, and leaves Python as it was: a notebook lives on after it."""

import importlib
import os
import sys
import tempfile


def launch(sources: dict, namespace: dict, here: str, chosen: str) -> dict:
    """`namespace` and `here` are the globals and the file of the test, `chosen` a file to test."""
    modules, path = dict(sys.modules), sys.path[:]
    ours = {name.replace("library/", "").replace("/", ".").split(".")[0] for name in sources}
    with tempfile.TemporaryDirectory() as folder:
        for name, source in sources.items():
            os.makedirs(os.path.join(folder, os.path.dirname(name)), exist_ok=True)
            with open(os.path.join(folder, name), "w", encoding="utf-8") as file:
                # Python 3.8 cannot evaluate `list[int]`.
                file.write("from __future__ import annotations\n" + source)
        try:
            for name in modules:
                if name.partition(".")[0] in ours:
                    del sys.modules[name]
            library = os.path.join(folder, "library")
            # Without her folder, where a random.py of her own would hide Python's.
            hers = ("", os.getcwd(), os.path.dirname(os.path.abspath(here)))
            sys.path[:] = [folder, library, *(entry for entry in path if entry not in hers)]
            telling = importlib.import_module("_selftest.telling")
            return telling.main(namespace, here, chosen, library)
        finally:
            sys.path[:] = path
            for name in sys.modules.keys() - modules.keys():
                del sys.modules[name]
            sys.modules.update(modules)
