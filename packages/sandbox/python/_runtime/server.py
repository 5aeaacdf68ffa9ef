"""Answers the parent's requests: one to load the copy, then calls."""

import gc
import json
import os
import sys
import warnings

# What pupils import most. Loaded here, it is part of the snapshot and costs a copy nothing.
import copy, datetime, doctest, itertools, math, string, typing, unittest

from . import colours, pen, world
from .calls import call
from .imports import LIBRARY
from .program import Program
from .summary import summarise
from .values import decode

_program = None
_to_json = json.JSONEncoder(separators=(",", ":")).encode


def _load(request):
    global _program
    world.install()
    colours.names.update(request["colours"])
    warnings.simplefilter("ignore")
    os.makedirs("/copy", exist_ok=True)
    os.chdir("/copy")
    sys.path[:] = [LIBRARY] + [path for path in sys.path if path.startswith("/lib")]
    _program = Program(dict(request["files"]), request["functions"], request["caution"])
    return summarise(_program)


def answer(line):
    request = decode(line)
    if "files" in request:
        return _to_json(_load(request))
    outcome = call(_program, request, decode(line).get("args"))
    # A call that meets a limit is costly, so it ends its batch: child.js looks for this first key.
    if outcome.get("error", {}).get("kind") in ("timeout", "memory"):
        outcome = {"last": True} | outcome
    return _to_json(outcome)


gc.collect()
gc.freeze()
