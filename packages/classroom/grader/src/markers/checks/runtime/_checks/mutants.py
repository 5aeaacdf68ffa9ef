"""Slightly wrong versions of the teacher's solution, which her checks ought to refuse."""

import ast
import copy
from collections import Counter
from collections.abc import Iterator

from .examples import is_literal
from .plan import Plan
from .run import Run
from .script import Script
from .source import Source

MAX_MUTANTS = 40
#: For one call, unless the solution takes more.
STEPS = 20_000
_OPPOSITES = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.And: ast.Or,
    ast.Or: ast.And,
}

type Mutant = dict[str, object]


def _definitions(plan: Plan, task: str) -> Iterator[tuple[int, ast.Module, str, ast.FunctionDef]]:
    """The functions of a task, each with the rank and the tree of the step that defines it."""
    ranks = {s["name"]: rank for rank, s in enumerate(plan["steps"]) if s["kind"] == "statement"}
    for part in [part for part, owner in plan["parts"].items() if owner == task]:
        if part in plan["variables"]:
            continue
        owner, _, method = part.partition(".")
        tree = ast.parse(plan["steps"][ranks[owner]]["source"])
        nodes = (
            [n for n in tree.body[0].body if getattr(n, "name", "") == method]
            if method
            else tree.body
        )
        for node in nodes[:1]:
            yield ranks[owner], tree, part, node


def constants(run: Run, task: str) -> Iterator[Mutant]:
    """Always the same answer: one of the commonest, or none. `run` has played the task's checks."""
    for rank, tree, part, node in _definitions(run.plan, task):
        results = Counter(Script(run).value(call.result) for call in run.log if call.name == part)
        answers = [text for text, _ in results.most_common(2) if is_literal(text)]
        body, line = node.body, run.plan["steps"][rank]["line"] + node.lineno - 1
        for answer in answers or ["None"]:
            node.body = ast.parse(f"return {answer}").body
            source = ast.unparse(tree)
            yield {"step": rank, "source": source, "line": line, "name": part, "answer": answer}
        node.body = body


def hollow(plan: Plan, task: str, draft: ast.FunctionDef | None = None) -> Plan:
    """The plan, with a task that does nothing, or that is as the subject has it."""
    steps = list(plan["steps"])
    for rank, tree, _, node in _definitions(plan, task):
        node.args, node.body = (draft.args, draft.body) if draft else (node.args, [ast.Pass()])
        steps[rank] = steps[rank] | {"source": ast.unparse(tree)}
    return plan | {"steps": steps}


def untouched(plan: Plan, subject: Source) -> Plan:
    """The plan, with each function and class that the subject has as it has it."""
    texts = {p.name: p.source for p in subject.pieces if p.name and p.name not in subject.tests}
    steps = [
        step | {"source": texts.get(step["name"], step["source"])}
        if step["kind"] == "statement"
        else step
        for step in plan["steps"]
    ]
    return plan | {"steps": steps}


def changes(plan: Plan, task: str) -> list[Mutant]:
    """One bound, comparison or sign at a time."""
    mutants = []
    for rank, tree, part, function in _definitions(plan, task):
        for node in _mutable(function.body):
            for other in _variants(node):
                before, kept = ast.unparse(node), dict(vars(node))
                vars(node).update(vars(other))
                line = plan["steps"][rank]["line"] + node.lineno - 1
                mutant = {"step": rank, "source": ast.unparse(tree), "line": line, "name": part}
                mutants.append(mutant | {"before": before, "after": ast.unparse(node)})
                vars(node).update(kept)
    return mutants[:: -(-len(mutants) // MAX_MUTANTS) or 1]


def _mutable(nodes: list[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        if not isinstance(node, (ast.Assert, ast.Raise)) and not _keeps_extreme(node):
            yield node
            yield from _mutable(list(ast.iter_child_nodes(node)))


def _keeps_extreme(node: ast.AST) -> bool:
    """`if x > best: best = x` is as right with `>=`."""
    match node:
        case ast.If(ast.Compare(left, _, [right]), [ast.Assign([target], value)], []):
            return {*map(ast.unparse, (left, right))} == {*map(ast.unparse, (target, value))}
    return False


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    def changed(**fields: object) -> ast.AST:
        other = copy.copy(node)
        vars(other).update(fields)
        return other

    def shifted(bound: ast.expr, by: type[ast.operator]) -> ast.expr:
        return ast.BinOp(bound, by(), ast.Constant(1))

    match node:
        case ast.Compare(ops=ops):
            for rank, op in enumerate(ops):
                yield changed(ops=[*ops[:rank], _OPPOSITES[type(op)](), *ops[rank + 1 :]])
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in _OPPOSITES:
            yield changed(op=_OPPOSITES[type(op)]())
        case ast.Call(ast.Name("range"), [stop]):
            yield changed(args=[ast.Constant(1), stop])
            yield changed(args=[shifted(stop, ast.Sub)])
        case ast.Call(ast.Name("range"), [start, stop, *step]):
            inward, outward = (
                (ast.Sub, ast.Add) if "-" in str([*map(ast.unparse, step)]) else (ast.Add, ast.Sub)
            )
            yield changed(args=[shifted(start, inward), stop, *step])
            yield changed(args=[start, shifted(stop, outward), *step])
        case ast.Subscript(slice=ast.Slice(lower, upper, step)) if lower or upper:
            bounds = (lower, shifted(upper, ast.Sub)) if upper else (shifted(lower, ast.Add), None)
            yield changed(slice=ast.Slice(*bounds, step))
        case ast.Return(ast.Constant(bool(value))):
            yield changed(value=ast.Constant(not value))
