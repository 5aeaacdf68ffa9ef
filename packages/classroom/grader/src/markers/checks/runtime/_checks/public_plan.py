"""The plan that the pupil's page marks by: only the examples, and what the starter holds."""

import ast

from .examples import examples_of
from .names import binds_of, reads_of
from .plan import Plan, Step, step_of
from .starter import Starter, header, indented
from .syntax import IMPORTS
from .understand import Understanding


def public_plan(starter: Starter, asserts: dict[str, str]) -> Plan:
    understood, plan = starter.understood, starter.plan
    given = _in_subject(understood) if understood.subject else starter.given
    steps = [step | {"always": True} for step in given]
    for name in starter.wanted:
        text = _placeholder(starter, name) if understood.subject else starter.whole(name)
        steps.append(step_of("statement", name, text, always=True))
    hidden = {n for piece in understood.source.pieces for n in piece.binds}
    hidden -= {n for step in steps for n in binds_of(ast.parse(step["source"]))}
    ranks = {}
    for rank, seen in enumerate(understood.steps):
        is_example = seen.step["judge"] == "examples" and seen.piece.is_public
        if is_example and not reads_of(seen.piece.node) & hidden:
            ranks[rank] = len(steps)
            steps.append(seen.step)
    checks = {t: [ranks[r] for r in own if r in ranks] for t, own in plan["checks"].items()}
    for task, text in asserts.items():
        if text:
            checks[task].append(len(steps))
            read = reads_of(ast.parse("".join(e.source for e in examples_of(text))))
            about = {"owner": task, "variables": sorted(read & {*plan["variables"]})}
            steps.append(step_of("doctest", task, text, judge="examples", **about))
    return plan | {
        "steps": [step | {"needs": []} for step in steps],
        "modules": {},
        "ownModules": [],
        "program": "",
        "helpers": [],
        "compared": [],
        "checks": checks,
    }


def _in_subject(understood: Understanding) -> list[Step]:
    """The given code, in the subject's own words."""
    given = {ast.dump(seen.piece.node) for seen in understood.given.steps}
    return [
        step_of("statement", piece.name, piece.source)
        for piece in understood.source.shown.pieces
        if isinstance(piece.node, IMPORTS)
        or piece.name in understood.given.names
        or ast.dump(piece.node) in given
    ]


def _placeholder(starter: Starter, name: str) -> str:
    """For the pupil's function or class to take the place of."""
    node = starter.source.definitions[name]
    if isinstance(node, ast.ClassDef):
        methods = "\n".join(_placeholder(starter, method) for method in starter.written(name))
        return f"class {name}:\n{indented(methods or 'pass')}"
    decorators = "".join(f"@{ast.unparse(d)}\n" for d in header(node).decorator_list)
    return f"{decorators}def {node.name}(*_): pass"
