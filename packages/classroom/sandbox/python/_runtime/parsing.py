"""Cuts a file into top-level statements, so that a syntax error costs only the one it is in."""

import ast
import builtins
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from . import budget

_LOOKALIKES = {0xA0: " ", 0x202F: " ", 0x2007: " ", 0x2009: " ", 0x200B: None, 0xFEFF: None}
_CONTINUES = re.compile(r"$|[\s#)\]}]|(else|elif|except|finally|return)\b")
_HEADER = re.compile(r"\s*(?:(?i:def|class)\s+(\w+)|(\w+) *\([\w ,:]*\) *(?:->.*)?: *$)", re.M)
_INDENTED_DEF = re.compile(r" {1,3}def\s")
_GUARD = re.compile(r"if\s+__name__\s*==.*:\s*(#.*)?$")
_UNFINISHED = ("triple-quoted", "was never closed", "unexpected EOF")
_MAX_JOINED = 200
_SCHOOL_VERSION = min(sys.version_info[:2], (3, 13))


@dataclass
class Statement:
    node: ast.stmt
    code: object


@dataclass
class Broken:
    """Text that is not Python. `name` is the function that it tries to define, if any."""

    name: str | None
    text: str
    first_line: int
    line: int
    message: str
    #: The class that it is in.
    owner: str | None = None


def parse(path: str, source: str) -> tuple[list[Statement | Broken], SyntaxError | None]:
    """The file's parts in order, and what a school's Python would refuse though ours does not."""
    source = source.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    tree, newer = _parse(source, 0, _SCHOOL_VERSION), None
    if isinstance(tree, SyntaxError) and "Python 3.14" in str(tree.msg):
        tree, newer = _parse(source, 0), tree
    is_broken = isinstance(tree, SyntaxError)
    pieces = _pieces(source.translate(_LOOKALIKES).split("\n")) if is_broken else tree.body
    return _parts(path, pieces, source), newer


def early_annotation(
    node: ast.FunctionDef | ast.ClassDef, is_bound: Callable[[str], bool]
) -> ast.Name | None:
    """Until Python 3.13, `def f(p: Pile)` failed unless `Pile` was already defined."""
    members = node.body if isinstance(node, ast.ClassDef) else [node]
    for function in (member for member in members if isinstance(member, ast.FunctionDef)):
        hints = [*(argument.annotation for argument in function.args.args), function.returns]
        for name in (inner for hint in hints if hint for inner in ast.walk(hint)):
            if isinstance(name, ast.Name) and not (is_bound(name.id) or hasattr(builtins, name.id)):
                return None if getattr(node, "type_params", None) else name
    return None


def _parts(path: str, pieces: Iterable[ast.stmt | Broken], source: str) -> list[Statement | Broken]:
    parts = []
    for node in (node for piece in pieces for node in _unguard(piece)):
        if isinstance(node, ast.ClassDef):
            parts += _take_broken_members(path, node, source)
        part = node if isinstance(node, Broken) else _compile(path, node, source)
        last = getattr(parts[-1], "node", None) if parts else None
        if isinstance(node, ast.Return) and isinstance(last, ast.FunctionDef):
            # A `return` at the margin is the end of the function above it.
            part.name, part.first_line = last.name, last.lineno
            parts.pop()
        parts.append(part)
    return parts


def _take_broken_members(path: str, node: ast.ClassDef, source: str) -> list[Broken]:
    """Leaves in a class only what compiles, so that a syntax error costs one method."""
    members = _parts(path, node.body, source)
    sound = [member.node for member in members if isinstance(member, Statement)]
    node.body = sound or [ast.copy_location(ast.Pass(), node)]
    broken = [member for member in members if isinstance(member, Broken)]
    for member in broken:
        member.owner = member.owner or node.name
    return broken


def _parse(text, lines_before, version=None):
    """The tree, or the error. Tabs mixed with spaces are read as the editor showed them."""
    errors = []
    for attempt in (text, text.expandtabs(4), text.expandtabs(8)):
        try:
            return ast.parse("\n" * lines_before + attempt, feature_version=version)
        except SyntaxError as error:
            errors.append(error)
            if not isinstance(error, IndentationError) or "\t" not in text:
                break
        except (ValueError, RecursionError, MemoryError) as error:
            return SyntaxError(type(error).__name__)
    return errors[-1]


def _pieces(lines):
    starts = [0] + [n for n, line in enumerate(lines) if n > 0 and not _CONTINUES.match(line)]
    starts.append(len(lines))
    index = 0
    while index < len(starts) - 1:
        tree, end = _shortest_statement(lines, starts, index)
        if isinstance(tree, SyntaxError):
            culprit = (tree.lineno or 0) - 1
            text = lines[starts[index] : starts[end]]
            is_inside = starts[index] < culprit < starts[end]
            if (
                is_inside
                and not text[0].startswith("class")
                and _INDENTED_DEF.match(lines[culprit])
            ):
                # The next function starts here, badly: the one above is not to blame.
                starts.insert(index + 1, culprit)
                continue
            block = [""] * (starts[index] + 1) + _dedented(text[1:])
            if _GUARD.match(text[0]) and culprit > starts[index]:
                # The main program too loses only the statement at fault.
                yield from _pieces(block)
            elif culprit > starts[index] and (shell := _empty_class(text[0], starts[index])):
                shell.body, shell.end_lineno = list(_pieces(block)), starts[end]
                yield shell
            else:
                yield _broken("\n".join(text), starts[index] + 1, tree)
        else:
            yield from tree.body
        index = end


def _empty_class(header: str, lines_before: int) -> ast.ClassDef | None:
    tree = _parse(f"{header}\n pass", lines_before) if header.startswith("class ") else None
    return tree.body[0] if isinstance(tree, ast.Module) else None


def _dedented(block):
    first = next((line for line in block if line.partition("#")[0].strip()), "")
    margin = first[: len(first) - len(first.lstrip())]
    return [line[len(margin) :] if line.startswith(margin) else line for line in block]


def _shortest_statement(lines, starts, index):
    """A string, a bracket or a decorator may run on over lines that start at the margin."""
    first = starts[index]
    errors = []
    for end in range(index + 1, min(index + _MAX_JOINED, len(starts))):
        tree = _parse("\n".join(lines[first : starts[end]]), first)
        if not isinstance(tree, SyntaxError):
            return tree, end
        errors.append(tree)
        is_open = any(words in str(tree.msg) for words in _UNFINISHED)
        if not is_open and not lines[starts[end - 1]].startswith("@"):
            break
    return errors[0], index + 1


def _broken(text, first_line, error):
    header = _HEADER.match(text)
    name = header and (header[1] or header[2])
    if name in ("if", "while", "for", "with"):
        name = None
    return Broken(name, text, first_line, error.lineno or first_line, str(error.msg))


def _unguard(node):
    """Splits `if __name__ == "__main__":`, so that each statement in it may fail alone."""
    if isinstance(node, ast.If) and not node.orelse and isinstance(node.test, ast.Compare):
        if isinstance(node.test.left, ast.Name) and node.test.left.id == "__name__":
            return [ast.copy_location(ast.If(node.test, [inner], []), inner) for inner in node.body]
    return [node]


def compile_node(path, node):
    return budget.watch(compile(ast.Module([node], []), path, "exec", dont_inherit=True), node)


def _compile(path, node, source):
    try:
        return Statement(node, compile_node(path, node))
    except SyntaxError as error:  # Such as `break` outside a loop.
        text = "\n".join(source.split("\n")[node.lineno - 1 : node.end_lineno])
        return _broken(text, node.lineno, error)
    except (RecursionError, MemoryError) as error:
        return Broken(getattr(node, "name", None), "", node.lineno, node.lineno, repr(error))
