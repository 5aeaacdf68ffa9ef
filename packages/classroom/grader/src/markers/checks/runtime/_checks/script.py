"""Writes calls and their values back as Python that a pupil can read and run."""

import ast
import inspect
import math
from typing import TYPE_CHECKING

from .call import Call
from .frozen import Frozen, kind_of, owned
from .names import reads_of
from .syntax import statements

if TYPE_CHECKING:
    from .run import Run

MAX_HISTORY = 200
_OPERATORS = dict(
    zip(
        "eq ne lt le gt ge add sub mul truediv floordiv mod pow".split(),
        "== != < <= > >= + - * / // % **".split(),
    )
)
_FORMS = {f"__{name}__": f"({{}} {sign} {{}})" for name, sign in _OPERATORS.items()}
_FORMS |= {f"__{name}__": f"{name}({{}})" for name in ("len", "str", "repr", "bool", "abs", "iter")}
_FORMS |= {"__getitem__": "{}[{}]", "__contains__": "({1} in {0})"}
_TOOLS = {
    "objet": "def objet(classe, **attributs):\n"
    "    o = classe.__new__(classe)\n"
    "    vars(o).update(attributs)\n"
    "    return o",
    "contenu": "def contenu(x):\n"
    "    if hasattr(x, '__dict__'):\n"
    "        return {nom: contenu(valeur) for nom, valeur in vars(x).items()}\n"
    "    return [contenu(e) for e in x] if isinstance(x, (list, tuple)) else x",
    "redirect_stdout": "import io\nfrom contextlib import redirect_stdout",
}


class Script:
    def __init__(self, run: "Run") -> None:
        self.run = run
        self.lines: list[str] = []
        #: The names that the teacher gives to some objects, by their identity.
        self.names: dict[int, str] = {}
        self._labels: dict[int, str] = {}

    def value(self, value: Frozen) -> str:
        match value:
            case list():
                return f"[{self._items(value)}]"
            case ("series", items):
                return f"<{self._items(items)}>"
            case ("tuple", items):
                return f"({self._items(items)}{',' * (len(items) == 1)})"
            case ("set", items):
                return f"{{{self._items(items)}}}" if items else "set()"
            case ("dict", keys, items):
                pairs = (f"{self.value(k)}: {self.value(v)}" for k, v in zip(keys, items))
                return f"{{{', '.join(pairs)}}}"
            case ("object", name, keys, items):
                fields = dict(zip(keys, items))
                order = _stored(self.run.namespace.get(name), keys)
                if order is not None:
                    return f"{name}({self._items([fields[key] for key in order])})"
                pairs = (f"{key}={self.value(item)}" for key, item in fields.items())
                return f"objet({', '.join([name, *pairs])})"
            case ("own", name, identity):
                return self._labels.get(identity, f"<{name}>")
            case ("again" | "big", _):
                return "…"
            case ("other", text):
                return text
            case float() if not math.isfinite(value):
                return f"float('{value}')"
            case int() if value.bit_length() > 10_000:
                return hex(value)
        return repr(value)

    def _items(self, items: list[Frozen]) -> str:
        return ", ".join(map(self.value, items))

    def call(self, call: Call, names: dict[int, str] | None = None) -> str:
        """`names` has variables to write in place of some arguments, by their rank."""
        texts = [(names or {}).get(rank) or self.value(v) for rank, v in enumerate(call.before)]
        for rank, keyword in enumerate(call.keywords, len(texts) - len(call.keywords)):
            texts[rank] = f"{keyword}={texts[rank]}"
        owner, _, name = call.name.rpartition(".")
        if call.kind == "variable":
            return name
        if call.kind in ("function", "static") or not texts:
            return f"{call.name}({', '.join(texts)})"
        if call.kind in ("property", "read"):
            return f"{texts[0]}.{name}"
        if name == "__init__":
            return f"{type(call.args[0]).__name__}({', '.join(texts[1:])})"
        if name in _FORMS and _FORMS[name].count("{") == len(texts):
            return _FORMS[name].format(*texts)
        return f"{owner if call.kind == 'class' else texts[0]}.{name}({', '.join(texts[1:])})"

    def recall(self, values: list[Frozen], end: int) -> None:
        """Writes the calls that made these objects what they are, among the first `end`."""
        wanted, history = {identity for _, _, identity in owned(values)}, []
        for index in reversed(range(end if wanted else 0)):
            call = self.run.log[index]
            met = {identity for _, _, identity in owned([call.before, call.result])}
            is_idle = call.kind in ("read", "property") and kind_of(call.result) != "own"
            if met & wanted and not call.error and not is_idle and len(history) < MAX_HISTORY:
                wanted |= met
                history.append(call)
        for call in reversed(history):
            text = self.call(call)
            made = call.before[0] if call.name.endswith(".__init__") else call.result
            if kind_of(made) == "own" and made[2] not in self._labels:
                text = f"{self._label(made)} = {text}"
            self.lines.append(text)

    def _label(self, made: tuple) -> str:
        _, name, identity = made
        taken = {*self._labels.values(), *self.names.values(), *self.run.plan["parts"], name}
        labels = (name.lower() + (str(rank) if rank > 1 else "") for rank in range(1, 1000))
        label = self.names.get(identity) or next(x for x in labels if x not in taken)
        return self._labels.setdefault(identity, label)

    def shown(self, *last: str) -> str:
        return "\n".join([*self.lines, *last])

    def test(self, *last: str) -> str:
        source = self.shown(*last)
        may_use = any(name in source for name in _TOOLS)
        used = reads_of(ast.Module(statements(source), [])) if may_use else ()
        return "\n".join([*(tool for name, tool in _TOOLS.items() if name in used), source])

    def equality(self, subject: str, value: Frozen, sign: str = "==") -> str:
        text = self.value(value)
        if value is None:
            return f"assert {subject} {'is' if sign == '==' else 'is not'} None"
        if type(value) is float and value % 1 and sign == "==":
            margin = f"{1e-9 * abs(value):.0e}" if abs(value) < 1e-3 else "1e-9"
            return f"assert {subject} is not None and abs({subject} - {text}) < {margin}"
        if "('object', " in repr(value):
            return f"assert contenu({subject}) {sign} contenu({text})"
        return f"assert {subject} {sign} {text}"


def _stored(kind: object, attributes: list[str]) -> list[str] | None:
    """In the order of the parameters that set them, if that is all that the constructor does."""
    try:
        if {*kind.__init__.__code__.co_names} != {*attributes}:
            return None
        marks = [object() for _ in inspect.signature(kind).parameters]
        ranks = {key: marks.index(value) for key, value in vars(kind(*marks)).items()}
    except Exception:
        return None
    return sorted(ranks, key=ranks.get) if len(ranks) == len(marks) else None
