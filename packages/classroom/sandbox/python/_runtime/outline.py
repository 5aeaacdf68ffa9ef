"""What can be told of a file without running it: its functions, names and literals."""

import ast
import builtins
import re
from dataclasses import dataclass, field
from types import CodeType

from .parsing import Broken, Statement, parse

_LITERAL = re.compile(r"""#.*|"([^"\n]*)"|'([^'\n]*)'|(?<![\w.])(-?[0-9]{1,9})\b""")
_LONG_STRING = re.compile(r"(?s)'''.*?'''|\"\"\".*?\"\"\"")
_BUILTINS = frozenset(dir(builtins))
_SCOPES = (ast.FunctionDef, ast.ClassDef, ast.comprehension)


@dataclass(eq=False)
class Definition:
    """A `def` or a `class`. `within` is "class" or "function" unless it is at the top level."""

    name: str
    file: "Outline"
    line: int
    node: ast.FunctionDef | ast.ClassDef | None = None
    broken: Broken | None = None
    within: str | None = None
    #: For a method, the name of its class.
    owner: str | None = None
    #: The names that it takes from outside, in order of appearance.
    outer: list = field(default_factory=list)
    unused: list = field(default_factory=list)
    #: The prompts of its `input()` calls, where they are written out.
    questions: list = field(default_factory=list)
    is_stub: bool = False
    function: object = None

    @property
    def full_name(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    @property
    def works(self):
        return not self.is_stub and not self.broken


class Outline:
    def __init__(self, path, source):
        self.path = path
        self.stem = path.rpartition("/")[2].rpartition(".")[0] or path
        #: `newer` is what Python 3.13 would refuse in a file that is right in 3.14.
        self.parts, self.newer = parse(path, source)
        self.statements = [part for part in self.parts if isinstance(part, Statement)]
        self.definitions = []
        self.classes = []
        self.imports = []
        #: The file of the copy that each imported name has turned out to mean.
        self.found = {}
        self.literals = []
        #: Names bound at the top, with the constant that each first gets, if it is one.
        self.variables = {}
        #: Names that its functions declare `global`.
        self.globals = set()
        #: Names that are called, dotted or capitalised: those that `import *` may bring.
        self.borrowed = set()
        self.attributes = set()
        self.tested = set()
        #: The lines of the `input()` calls whose answer is thrown away.
        self.pauses = []
        self._questions = []
        for part in self.parts:
            if isinstance(part, Broken):
                self._read_broken(part)
            else:
                is_test = isinstance(part.node, ast.Expr)
                self._visit(part.node, None, None, is_test, False)
        self.borrowed -= _BUILTINS | self.globals
        defined = {*self.variables, *(name for _, names in self.imports for name in names)}
        for definition in self.definitions:
            if definition.node:
                definition.is_stub = _is_stub(definition.node, defined)
        for owner in self.classes:
            methods = [d for d in self.definitions if d.owner == owner.name]
            owner.outer = [name for method in methods for name in method.outer]
            if owner.node:
                rest = [n for n in owner.node.body if not isinstance(n, ast.FunctionDef)]
                owner.is_stub = all(d.is_stub for d in methods) and all(map(_is_filler, rest))

    def _read_broken(self, part):
        if part.name:
            definition = Definition(part.name, self, part.first_line, broken=part, owner=part.owner)
            definition.within = part.owner and "class"
            definition.is_stub = _is_broken_stub(part.text)
            is_class = part.text.startswith("class ")
            (self.classes if is_class else self.definitions).append(definition)
        for match in _LITERAL.finditer(_LONG_STRING.sub("", part.text)):
            if match.lastindex:
                text = match[match.lastindex]
                self.literals.append(int(text) if match.lastindex == 3 else text)

    def _visit(self, node, within, owner, is_test, is_shown):
        """Notes what `node` holds.

        `owner` maps each name that the enclosing function mentions to whether it reads it.
        `is_shown` is set in the arguments of `print`, whose literals are no values of the game.
        """
        kind = type(node)
        if kind is ast.Name:
            if type(node.ctx) is ast.Store and not within:
                self.variables.setdefault(node.id, None)
            if node.id[0].isupper():
                self.borrowed.add(node.id)
            if owner is not None:
                owner.setdefault(node.id, False)
                owner[node.id] |= type(node.ctx) is ast.Load
            return
        if kind is ast.Constant:
            if not is_shown and (node.value is None or isinstance(node.value, (int, str))):
                self.literals.append(node.value)
            return
        if kind is ast.FunctionDef:
            return self._define(node, within, owner)
        if kind is ast.ClassDef:
            return self._define_class(node, within, owner, is_test)
        if kind is ast.Expr and type(node.value) is ast.Constant:
            return
        elif kind is ast.Expr and getattr(getattr(node.value, "func", None), "id", "") == "input":
            self.pauses.append(node.lineno)
        elif kind is ast.UnaryOp and type(node.op) is ast.USub:
            if type(getattr(node.operand, "value", None)) is int:
                self.literals.append(-node.operand.value)
        elif kind is ast.Assign and not within:
            for target in node.targets:
                self._note_constants(target, node.value)
        elif kind is ast.Global:
            self.globals.update(node.names)
        elif kind is ast.Import:
            self.imports += [(alias.name, []) for alias in node.names]
        elif kind is ast.ImportFrom:
            names = [alias.name for alias in node.names]
            self.imports += [(node.module, names)] if node.module else [(n, []) for n in names]
        elif kind is ast.Attribute and type(node.value) is ast.Name:
            self.borrowed.add(node.value.id)
            self.attributes.add((node.value.id, node.attr))
            if owner is not None:
                owner[node.value.id, node.attr] = True
        elif kind is ast.Assert:
            is_test = True
        elif kind is ast.Compare:
            is_shown = False
        elif kind is ast.Call:
            name = getattr(node.func, "id", None)
            self.borrowed.add(name or "print")
            is_shown = name in ("print", "input")
            if name == "input" and node.args and type(node.args[0]) is ast.Constant:
                self._questions.append(str(node.args[0].value).strip())
            if is_test:
                self.tested.add(name or getattr(node.func, "attr", None))
        for child in ast.iter_child_nodes(node):
            self._visit(child, within, owner, is_test, is_shown)

    def _note_constants(self, target, value):
        if type(target) is ast.Name and type(value) is ast.Constant:
            self.variables.setdefault(target.id, repr(value.value))
        elif type(target) is type(value) is ast.Tuple:
            for pair in zip(target.elts, value.elts):
                self._note_constants(*pair)

    def _define_class(
        self, node: ast.ClassDef, within: str | None, owner: dict | None, is_test: bool
    ) -> None:
        self.variables.setdefault(node.name, None)
        self.classes.append(Definition(node.name, self, node.lineno, node, within=within))
        first = len(self.definitions)
        for child in ast.iter_child_nodes(node):
            self._visit(child, "class", owner, is_test, False)
        for definition in self.definitions[first:]:
            if definition.node in node.body:
                definition.owner = node.name

    def _define(self, node, within, owner):
        asked = len(self._questions)
        definition = Definition(node.name, self, node.lineno, node, within=within)
        self.definitions.append(definition)
        mentioned = dict.fromkeys(parameters(node), False)
        for child in (*node.args.defaults, *node.decorator_list, *node.body):
            self._visit(child, "function", mentioned, node.name.startswith("test"), False)
        if owner is not None:
            owner.update((name, True) for name, is_read in mentioned.items() if is_read)
        if ">>>" in (ast.get_docstring(node) or ""):
            self.tested.add(node.name)
        definition.questions = self._questions[asked:]
        definition.unused = [name for name in parameters(node) if not mentioned[name]]
        local = _locals(node, self)
        definition.outer = [name for name in mentioned if name not in local]


def names_bound(statement: ast.stmt) -> set[str]:
    """The variables and modules that a statement and its blocks may bind."""
    names, nodes = set(), [statement]
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif not isinstance(node, _SCOPES):
            nodes += ast.iter_child_nodes(node)
    return names - {"*"}


def parameters(node):
    return [argument.arg for argument in node.args.posonlyargs + node.args.args]


def _locals(node, outline):
    for part in outline.parts:
        if getattr(part, "node", None) is node:
            code = part.code
            break
    else:
        try:
            code = compile(ast.Module([node], []), "", "exec")
        except SyntaxError:  # `nonlocal`, out of its function.
            return set(parameters(node))
    inner = [c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == node.name]
    own = {name for code in inner for name in code.co_varnames + code.co_cellvars}
    # So are the variables of its generators and lambdas, unless it also reads them as globals.
    for code in inner:
        inner += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    nested = {name for code in inner for name in code.co_varnames + code.co_cellvars}
    return own | (nested - {name for code in inner for name in code.co_names})


def _is_filler(node):
    if isinstance(node, ast.Raise):
        return "NotImplementedError" in ast.dump(node)
    return isinstance(node, ast.Pass) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    )


def _is_stub(node, defined):
    """Only a docstring, `pass` or `...`, then perhaps the handout's `return` of undefined names."""
    *body, last = node.body
    if not all(map(_is_filler, body)):
        return False
    if not isinstance(last, ast.Return):
        return _is_filler(last)
    values = last.value.elts if isinstance(last.value, ast.Tuple) else [last.value]
    names = {value.id for value in values if isinstance(value, ast.Name)}
    if not all(v is None or isinstance(v, ast.Name) or _is_dots(v) for v in values):
        return False
    has_blank = any(isinstance(n, ast.Pass) or _is_dots(getattr(n, "value", None)) for n in body)
    return has_blank or not names or not names <= {*defined, *parameters(node)}


def _is_dots(node):
    return isinstance(node, ast.Constant) and node.value is ...


def _is_broken_stub(text):
    """Handouts write their blanks as rows of dots, which are not Python."""
    body = _LONG_STRING.sub("", text).partition("\n")[2]
    lines = [line for line in (line.partition("#")[0].strip() for line in body.split("\n")) if line]
    if len(lines) > 1 and re.fullmatch(r"return [\w\s,.…]*", lines[-1]):
        lines.pop()
    return bool(lines) and all(re.fullmatch(r"pass|[.…]+", line) for line in lines)
