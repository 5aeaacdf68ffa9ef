"""Answers the parent's requests: one to load the copy, then calls."""

import gc
import importlib
import json
import marshal
import os
import sys
import warnings

from . import colours, events, guard, machine, reserved, shell, trusted, world
from .calls import Outcome, Request, attempt, call
from .imports import LIBRARY
from .program import Program
from .script import crash_at_start
from .summary import summarise
from .values import decode

#: What pupils import most. Loaded here, it is part of the snapshot and costs a copy nothing.
_POPULAR = "copy dataclasses datetime doctest itertools math string typing unittest _runtime.pen"
#: And what the library itself only imports when it is first needed.
_POPULAR += " _ast_unparse"

_program: Program | None = None
#: For the calls that name none.
_steps = 0
#: Made once: `JSONEncoder` makes one for each value, which costs more than a small call.
_to_json = json.encoder.c_make_encoder(
    None, json.JSONEncoder().default, json.encoder.encode_basestring_ascii, None, ":", ",", 0, 0, 1
)


def _move_in(request: Request) -> dict[str, str]:
    """Returns the modules that came with the copy, by path."""
    colours.names.update(request["colours"])
    os.makedirs("/copy", exist_ok=True)
    os.chdir("/copy")
    sys.path[:] = [LIBRARY] + [path for path in sys.path if path.startswith("/lib")]
    sources = dict(request["files"])
    modules = machine.take_in(sources)
    return {path: text for path, text in modules.items() if path not in sources}


def _load(request: Request) -> dict[str, object]:
    global _program, _steps
    _steps, sources, attached = request["steps"], dict(request["files"]), _move_in(request)
    wanted, caution, choices = request["functions"], request["caution"], request.get("choices")
    if "reserved" in request:
        reserved.reserve(**request["reserved"])
    _program = Program(sources, wanted, caution, choices, attached)
    guard.check_modules(is_loading=True)
    return summarise(_program)


def _run(request: Request) -> Outcome:
    seed, keep_state = request.get("seed", 0), request.get("keepState", False)
    with attempt(_program, request["steps"], seed, keep_state) as outcome:
        value = trusted.find(request["run"])(_program, request["argument"])
        json.dumps(value, allow_nan=False)
    guard.check_modules()
    return {"error": outcome["error"]} if "error" in outcome else {"value": value}


def _call(request: Request) -> Outcome:
    request.setdefault("steps", _steps)
    outcome = call(_program, request, marshal.loads(marshal.dumps(request["args"], 2)))
    # A call that meets a limit is costly, so it ends its batch: guest.ts looks for this first key.
    if "error" in outcome and outcome["error"]["kind"] in ("timeout", "memory"):
        return {"last": True} | outcome
    return outcome


def answer(message: bytes) -> bytes:
    request = decode(message.decode())
    if "shell" in request:
        reply = shell.obey(request, _move_in(request) if "files" in request else None)
    elif "files" in request:
        reply = _load(request)
    elif "start" in request:
        reply = {"error": crash_at_start(_program)}
    else:
        reply = _run(request) if "run" in request else _call(request)
    return "".join(_to_json(reply, 0)).encode()


def prepare() -> None:
    """The last thing that runs before the point to which Python is rewound."""
    trusted.load()
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "JsFinder"]
    warnings.simplefilter("ignore")
    world.install()
    machine.install()
    events.install()
    guard.install()
    gc.freeze()


for name in _POPULAR.split():
    importlib.import_module(name)
gc.collect()
gc.freeze()
