"""Types answers into a pupil's whole program, and tells which of its lines asked for each."""

import ast
import functools
import sys

from _runtime import budget
from _runtime.audit import code_of
from _runtime.outline import Outline, parameters
from _runtime.program import Program
from _runtime.script import run_script, scripts

STEPS_A_SCREEN = 1_000_000


def starts(program: Program, _argument: None) -> list[dict[str, object]]:
    """The files to run, the likeliest first; then the functions that nothing calls."""
    found = [{"file": f.path, "isImported": f in program.imported} for f in scripts(program)]
    used = {
        getattr(node, "id", None) or getattr(node, "attr", None)
        for file in program.own
        for part in file.statements
        for node in ast.walk(part.node)
        if isinstance(node, (ast.Name, ast.Attribute)) and not _is_within(node, part.node)
    }
    for file in program.own:
        for definition in reversed(file.definitions):
            is_plain = definition.works and not definition.within
            if is_plain and definition.name not in used and not _needs_arguments(definition.node):
                found.append({"file": file.path, "call": definition.name})
    return found


def play(program: Program, request: dict[str, object]) -> dict[str, object]:
    """One run from the start, until a question finds no answer left."""
    answers, sites, steps = iter(request["answers"]), [], 0
    paths = {file.path for file in program.files}

    def answer(_screen: str) -> str | None:
        nonlocal steps
        steps += STEPS_A_SCREEN - budget.left
        sites.append(_site(paths))
        return next(answers, None)

    if "source" in request:
        file = _outline(request["file"], request["source"])
    else:
        file = next(file for file in program.own if file.path == request["file"])
    run = run_script(program, answer, STEPS_A_SCREEN, request["seed"], file)
    return {
        "texts": run.screens,
        "sites": sites,
        "error": run.error,
        "libraries": [*run.simulated, *run.absent],
        "steps": steps + (STEPS_A_SCREEN if run.ending == "budget" else 0),
    }


_outline = functools.cache(Outline)


def _site(paths: set[str]) -> str:
    """Her calls that lead here, less any recursion, which comes back to the same site."""
    places, frame = [], sys._getframe()
    while frame:
        if (code := code_of(frame)).co_filename in paths:
            codes = [known for known, _ in places]
            if code in codes:
                del places[codes.index(code) + 1 :]
            else:
                places.append((code, frame.f_lineno))
        frame = frame.f_back
    return " ".join([f"{code.co_filename}:{line}" for code, line in places])


def _is_within(node: ast.AST, statement: ast.stmt) -> bool:
    """A function that only calls itself, to play again, is still never started."""
    return isinstance(statement, ast.FunctionDef) and getattr(node, "id", "") == statement.name


def _needs_arguments(node: ast.FunctionDef) -> bool:
    return len(parameters(node)) > len(node.args.defaults)
