"""Describes a loaded program to the parent: the `Program` of program.ts."""

import ast
import builtins
from types import ModuleType

from .guesses import Guess
from .outline import Definition, parameters
from .parsing import Broken
from .program import Program
from .spelling import distance, plain
from .values import encode, tidy

MAX_LITERALS = 200
MAX_CANDIDATES = 40
MAX_GUESSES = 20

type Json = dict[str, object]


def summarise(program: Program) -> Json:
    definitions = [definition for file in program.files for definition in file.definitions]
    literals = {
        (type(value), value): value
        for file in program.files
        for value in file.literals
        if not isinstance(value, str) or len(value) <= 40
    }
    return {
        "functions": [_function(program, name, definitions) for name in program.chosen],
        "lookalikes": [
            {"wanted": name} | _place(definition)
            for name, rivals in program.rivals.items()
            for definition in rivals
            if name not in program.chosen and definition.works
        ],
        "candidates": [entry for name in program.rivals for entry in _candidates(program, name)],
        "defined": sorted({d.name for d in definitions if not d.is_stub}),
        "literals": [encode(value) for value in list(literals.values())[:MAX_LITERALS]],
        "syntaxErrors": [
            {"file": file.path, "line": part.line, "message": tidy(part.message, 200)}
            | ({"function": part.name} if part.name else {})
            for file in program.own
            for part in file.parts
            if isinstance(part, Broken)
        ],
        "newerSyntax": [{"file": f.path, "line": f.newer.lineno} for f in program.own if f.newer],
        "absentModules": sorted(program.absent),
    }


def _place(definition: Definition) -> Json:
    return {"name": definition.name, "file": definition.file.path, "line": definition.line}


def _candidates(program: Program, name: str) -> list[Json]:
    """Its versions in other files; if it is not written, the functions that nothing claims."""
    chosen = program.chosen.get(name)
    is_written = chosen is not None and not chosen.is_stub
    last = {(d.file, d.full_name): d for file in program.own for d in file.definitions}
    if is_written:
        found = [d for d in program.rivals[name] if d.file is not chosen.file]
        found = [d for d in found if d in last.values() and _competes(d, chosen)]
    else:
        claimed = [d for rivals in program.rivals.values() for d in rivals]
        found = [d for d in last.values() if d not in claimed and not d.name.startswith("test")]
        found = [d for d in found if not d.within and "." not in name and not name[:1].isupper()]
        found = [d for d in found if "input" not in d.outer]  # Those are the game's dialogue.
        found.sort(key=lambda d: distance(plain(d.name), plain(name)) / len(d.name + name))
    return [
        {"wanted": name, "parameters": parameters(d.node), "optional": len(d.node.args.defaults)}
        | _place(d)
        for d in found[:MAX_CANDIDATES]
        if d.works
    ]


def _function(program: Program, name: str, definitions: list[Definition]) -> Json:
    definition = program.chosen[name]
    node = definition.node if isinstance(definition.node, ast.FunctionDef) else None
    arguments = node.args.args if node else []
    calls, variables, guesses = _reach(program, definition, definitions)
    summary = _place(definition) | {
        "id": name,
        "stub": definition.is_stub,
        "nested": definition.within == "function",
        "ambiguous": any(_competes(rival, definition) for rival in program.rivals[name]),
        "parameters": parameters(node) if node else [],
        "unusedParameters": definition.unused,
        "calls": calls,
        "globals": variables,
        "guesses": guesses[:MAX_GUESSES],
        "docstring": bool(definition.node and ast.get_docstring(definition.node)),
        "annotations": bool(node and (node.returns or any(a.annotation for a in arguments))),
        "tests": any(definition.name in file.tested for file in program.files),
    }
    if broken := definition.broken:
        summary["syntaxError"] = {"line": broken.line, "message": tidy(broken.message, 200)}
    return summary


def _competes(rival: Definition, chosen: Definition) -> bool:
    """Whether a teacher might have taken this other version. Python itself takes a file's last."""
    if rival is chosen or rival.is_stub or rival.full_name != chosen.full_name:
        return False
    if rival.within and not rival.owner:
        return False
    if rival.file is chosen.file and rival.line < chosen.line:
        return not chosen.works and rival.works
    return not (rival.node and chosen.node and ast.compare(rival.node, chosen.node))


def _reach(
    program: Program, start: Definition, definitions: list[Definition]
) -> tuple[list[str], list[Json], list[Guess]]:
    """The wanted functions, global variables and guesses that it uses, through her own helpers."""
    roles = {d: name for name, rivals in program.rivals.items() for d in rivals}
    calls, variables, guesses, seen = {}, {}, [], [start]
    for definition in seen:
        if definition.file not in program.modules:
            continue
        place = {"file": definition.file.path, "line": definition.line}
        guesses += [{"kind": "asks", "question": text} | place for text in definition.questions]
        for name in definition.outer:
            namespace = program.namespace(definition.file)
            if isinstance(name, tuple):
                owner, name = namespace.get(name[0]), name[1]
                if not isinstance(owner, ModuleType) or owner not in program.modules.values():
                    continue
                namespace = vars(owner)
            value = namespace.get(name)
            real_name = getattr(value, "__name__", name) if hasattr(value, "__code__") else name
            helpers = [d for d in definitions if d.name in (name, real_name)]
            if name not in program.rivals:
                behind = program.guesses.behind(name)
                reuses = program.guesses.reuses(name, definition.file, definition.line)
                guesses += [guess | {"name": name} for guess in behind + reuses]
            if helpers or name in program.rivals:
                calls |= dict.fromkeys({roles.get(d) for d in helpers} or {name})
                seen += [d for d in helpers if d not in seen and d not in roles]
            elif not callable(value) and not isinstance(value, ModuleType):
                if name in namespace or not hasattr(builtins, name):
                    variables.setdefault(name, _variable(program, name, value))
    return sorted(filter(None, calls)), list(variables.values()), guesses


def _variable(program: Program, name: str, value: object) -> Json:
    first = [file.variables[name] for file in program.files if file.variables.get(name)]
    return {"name": name, "value": encode(value)} | ({"initial": first[0]} if first else {})
