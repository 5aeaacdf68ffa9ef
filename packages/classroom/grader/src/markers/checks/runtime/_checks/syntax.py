"""Small questions about a piece of Python."""

import ast

type Function = ast.FunctionDef | ast.Lambda

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def statements(source: str) -> list[ast.stmt]:
    """None, if it is not Python."""
    try:
        return ast.parse(source).body
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return []


def parameters(node: Function) -> list[ast.arg]:
    given = node.args
    every = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
    return [parameter for parameter in every if parameter]


def first_line(node: ast.stmt) -> int:
    return min(other.lineno for other in (node, *getattr(node, "decorator_list", ())))


def required(node: ast.AST) -> list[str]:
    """The parameters of a function that have no default."""
    if not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        return []
    names = [parameter.arg for parameter in (*node.args.posonlyargs, *node.args.args)]
    return names[: len(names) - len(node.args.defaults)]


def modules_of(node: ast.Import | ast.ImportFrom) -> set[str]:
    """The top-level modules that it imports from."""
    names = (
        [node.module or ""] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
    )
    return {name.partition(".")[0] for name in names}


def calls_to(name: str, *nodes: ast.AST) -> list[ast.Call]:
    """Those of a function or a method of that name."""
    every = (inner for node in nodes for inner in ast.walk(node))
    return [call for call in every if isinstance(call, ast.Call) and last_name(call.func) == name]


def last_name(node: ast.AST) -> str:
    """`b` for both `b` and `a.b`."""
    return getattr(node, "id", None) or getattr(node, "attr", "")


def asserts(node: ast.AST) -> bool:
    """Whether it holds an `assert`, or what does the work of one."""
    return any(
        isinstance(inner, ast.Assert)
        or (isinstance(inner, ast.Raise) and "AssertionError" in ast.dump(inner))
        or (isinstance(inner, ast.Call) and _is_demand(inner))
        for inner in ast.walk(node)
    )


def is_text(node: ast.stmt) -> bool:
    """Such as a docstring."""
    return isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", None), str)


def returns_value(node: ast.FunctionDef, ignored: tuple[type, ...] = ()) -> bool:
    values = (inner.value for inner in ast.walk(node) if isinstance(inner, ast.Return))
    return any(v and not isinstance(v, ignored) and ast.unparse(v) != "None" for v in values)


def is_empty(node: ast.FunctionDef) -> bool:
    return all(isinstance(inner, ast.Pass) or is_text(inner) for inner in node.body)


def _is_demand(call: ast.Call) -> bool:
    name = last_name(call.func)
    if isinstance(call.func, ast.Attribute) and name.startswith("assert"):
        return True
    return name == "raises" or ast.unparse(call.func) in ("pytest.fail", "self.fail", "fail")
