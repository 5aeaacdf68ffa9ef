"""Finds the pupil's files, and has the sandbox's loader run them."""

import ast
import os
import re

from _runtime.outline import Outline
from _runtime.parsing import Broken
from _runtime.program import Program
from _runtime.spelling import meant

from .calling import Copy
from .exercise import ALL_NAMES, SELF_TEST


def read(path: str) -> str:
    with open(path, "rb") as file:
        data = file.read()
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        text = data.decode("cp1252", "replace")
    text = re.sub("\r\n?", "\n", text)
    return re.sub(SELF_TEST, lambda found: "\n" * found.group().count("\n"), text)


def files_in(folder: str) -> list[str]:
    """Those that define a function of the exercise. Her other programs must not be run."""
    paths = [os.path.join(folder, entry) for entry in sorted(os.listdir(folder))]
    programs = [path for path in paths if path.lower().endswith(".py") and os.path.isfile(path)]
    return [path for path in programs if _answers(Outline(path, read(path)))]


def _answers(file: Outline) -> bool:
    is_defined = any(meant(definition.name, ALL_NAMES) for definition in file.definitions)
    return is_defined or any(name in file.variables for name in ALL_NAMES)


def _with_imports(paths: list[str]) -> dict[str, str]:
    sources, waiting = {}, [os.path.abspath(path) for path in paths]
    for path in waiting:
        name = path.replace(os.sep, "/")
        if name not in sources:
            sources[name] = read(path)
            for module, names in Outline(name, sources[name]).imports:
                stem = os.path.join(os.path.dirname(path), *module.split("."))
                stems = [stem, *(os.path.join(stem, inner) for inner in ["__init__", *names])]
                waiting += filter(os.path.isfile, (f"{one}.py" for one in stems))
    return sources


def load(paths: list[str]) -> Copy:
    program = Program(_with_imports(paths), ALL_NAMES, 0)
    guesses = program.guesses
    usable = {name: d for name, d in program.chosen.items() if d.function and not d.broken}
    copy = Copy(
        {name: definition.function for name, definition in usable.items()},
        {name for name, definition in usable.items() if definition.works},
        [vars(module) for module in program.modules.values()],
    )
    for file in program.files:
        for definition in file.definitions:
            # `module.name` is a pair.
            names = [name if isinstance(name, str) else name[-1] for name in definition.outer]
            for name in names:
                if guesses.behind(name) or guesses.reuses(name, file, definition.line):
                    copy.guessed.add(name)
        broken = [part for part in file.parts if isinstance(part, Broken)]
        copy.errors += [(file.path, part.line, part.message) for part in broken]
        copy.broken += [d.name for d in file.definitions if d.broken and not d.is_stub]
        constants = {name: text for name, text in file.variables.items() if text}
        for name, text in constants.items():
            if re.match(r"['\"\d]|True|False", text):
                copy.constants.setdefault(name, ast.literal_eval(text))
    return copy
