"""What the teacher's version of each function is seen to do, and so what is asked of a copy."""

import ast
import re

from .call import Call
from .plan import Habits
from .survey import Seen
from .syntax import parameters, returns_value

_PRINTING = re.compile(r"affich|imprim|print|display", re.IGNORECASE)


def habits_of(part: str, node: ast.FunctionDef | None, steps: list[Seen]) -> Habits:
    def calls_in(some: list[Seen]) -> list[Call]:
        return [call for seen in some for call in seen.notes.calls if call.name == part]

    calls, examples = calls_in(steps), calls_in([s for s in steps if s.piece.kind == "doctest"])
    has_result = any(call.result is not None for call in calls)
    changes = sorted({rank for call in calls for rank in call.changed})
    has_output = any(call.output.strip() for call in calls)
    has_effect = has_result or bool(changes) or any(call.files for call in calls)
    is_trace = has_output and has_effect and not any(call.output.strip() for call in examples)
    return {
        # `return print(x)` and `return f(rest)` may well be None every time.
        "returns": has_result or (node is not None and returns_value(node, ignored=(ast.Call,))),
        "prints": has_output and not is_trace,
        "traces": is_trace,
        "mayPrint": is_trace and bool(node and _PRINTING.search(ast.get_docstring(node) or "")),
        "draws": any(call.shapes for call in calls),
        "changes": changes,
        "parameters": [parameter.arg for parameter in parameters(node)] if node else [],
    }
