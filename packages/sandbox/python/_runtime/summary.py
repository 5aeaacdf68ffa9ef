"""Describes a loaded program to the parent: the `Program` of program.ts."""

import ast
import builtins
from types import ModuleType

from .outline import parameters
from .parsing import Broken
from .spelling import meant, resembles
from .values import encode, tidy

MAX_LITERALS = 200


def summarise(program):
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
            {"wanted": name, "name": d.name, "file": d.file.path, "line": d.line}
            for name in program.rivals
            if name not in program.chosen
            for d in definitions
            if d.works and d not in program.chosen.values() and resembles(d.name, name)
        ],
        "defined": sorted({d.name for d in definitions if not d.is_stub}),
        "literals": [encode(value) for value in list(literals.values())[:MAX_LITERALS]],
        "syntaxErrors": [
            {"file": file.path, "line": part.line, "message": tidy(part.message, 200)}
            | ({"function": part.name} if part.name else {})
            for file in program.files
            for part in file.parts
            if isinstance(part, Broken)
        ],
        "absentModules": sorted(program.absent),
    }


def _function(program, name, definitions):
    definition = program.chosen[name]
    node = definition.node
    arguments = node.args.args if node else []
    calls, variables = _reach(program, definition, definitions)
    summary = {
        "id": name,
        "name": definition.name,
        "file": definition.file.path,
        "line": definition.line,
        "stub": definition.is_stub,
        "nested": definition.within is not None,
        "ambiguous": any(_competes(rival, definition) for rival in program.rivals[name]),
        "parameters": parameters(node) if node else [],
        "unusedParameters": definition.unused,
        "calls": calls,
        "globals": variables,
        "docstring": bool(node and ast.get_docstring(node)),
        "annotations": bool(node and (node.returns or any(a.annotation for a in arguments))),
        "tests": any(definition.name in file.tested for file in program.files),
    }
    if broken := definition.broken:
        summary["syntaxError"] = {"line": broken.line, "message": tidy(broken.message, 200)}
    return summary


def _competes(rival, chosen):
    """Whether a teacher might have taken this other version. Python itself takes a file's last."""
    if rival is chosen or rival.is_stub or rival.within or rival.name != chosen.name:
        return False
    if rival.file is chosen.file and rival.line < chosen.line:
        return not chosen.works and rival.works
    return not (rival.node and chosen.node and ast.compare(rival.node, chosen.node))


def _reach(program, start, definitions):
    """The wanted functions and the global variables that it uses, through the pupil's helpers."""
    calls, variables, seen = {}, {}, [start]
    for definition in seen:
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
            if helpers or name in program.rivals:
                for wanted in {meant(d.name, program.rivals) for d in helpers} or {name}:
                    if wanted:
                        calls[wanted] = True
                seen += [d for d in helpers if d not in seen and not meant(d.name, program.rivals)]
            elif not callable(value) and not isinstance(value, ModuleType):
                if name in namespace or not hasattr(builtins, name):
                    variables.setdefault(name, _variable(program, name, value))
    return sorted(calls), list(variables.values())


def _variable(program, name, value):
    first = [file.variables[name] for file in program.files if file.variables.get(name)]
    return {"name": name, "value": encode(value)} | ({"initial": first[0]} if first else {})
