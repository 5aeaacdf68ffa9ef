"""Makes up what is typed at each `input()`."""

import re
from collections.abc import Callable
from types import FrameType

from . import budget, console

MAX_PROMPTS = 20
_YES_OR_NO = re.compile(r"\b(o|oui|y|yes)\W+(?:ou\W+)?(?:n|non|no)\b", re.IGNORECASE)
_NAME = re.compile(r"\b((pr[ée])?nom|pseudo|name)\b", re.IGNORECASE)
_NAMES = ("Alice", "Bob", "Camille", "Dominique", "Élie")

#: Answers to give in place of the usual ones, by question.
chosen: dict[str, str] = {}
#: What a top-level statement has asked, names aside, and whether it reads a number.
asked: dict[str, bool] = {}
#: The files and lines of the `input()` calls whose answer is thrown away.
pauses: set[tuple[str, int]] = set()
#: Set while someone else does the typing.
typist: Callable[[str], str] | None = None
_places: set[tuple[object, ...]] | None = None
_count = 0


def ask(prompt: str, caller: FrameType) -> str:
    if typist:
        return typist(prompt)
    question = prompt.strip() or console.last_line()
    if _places is not None:
        is_pause = (caller.f_code.co_filename, caller.f_lineno) in pauses
        if not is_pause and not _NAME.search(prompt):
            asked[question] = not {"int", "float", "eval"}.isdisjoint(caller.f_code.co_names)
        # While loading, a prompt that comes back ends its loop.
        place = (caller.f_code, caller.f_lasti, prompt)
        if place in _places or len(_places) > MAX_PROMPTS:
            budget.left = 0
        _places.add(place)
    budget.spend(10)
    return chosen.get(question, usual_answer(prompt))


def usual_answer(prompt: str) -> str:
    """Yes, a name, or 1, 2, 3."""
    global _count
    if question := _YES_OR_NO.search(prompt):
        return question[1]
    _count += 1
    if _NAME.search(prompt):
        return _NAMES[(_count - 1) % len(_NAMES)]
    return str((_count - 1) % 7 + 1)


def reset(loading: bool) -> None:
    global _places, _count
    _places, _count = set() if loading else None, 0


def forget_prompts() -> None:
    asked.clear()
    if _places is not None:
        _places.clear()
