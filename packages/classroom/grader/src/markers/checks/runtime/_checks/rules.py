"""`INTERDIT` and `RECURSIF`: the method that the teacher requires. watcher.py holds tasks to it."""

import ast
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from _runtime import budget
from _runtime.calls import attempt as afresh
from _runtime.program import Program

from .judge import Judge
from .plan import Rule
from .run import Run
from .watcher import DEEP, NO_RULE, Watcher
from .words import is_known

if TYPE_CHECKING:
    from .settings import Settings
    from .understand import Understanding


def rules_of(settings: "Settings", tasks: list[str]) -> dict[str, Rule]:
    """For each task that has one."""
    rules: dict[str, Rule] = {task: NO_RULE.copy() for task in tasks}

    def named(setting: str, name: object) -> list[Rule]:
        found = [rules[t] for t in tasks if settings.id_of(str(name)) in (t, t.partition(".")[0])]
        if not found:
            raise settings.refusal("notATask", setting, name=str(name))
        return found

    for setting, value in settings.forbidden.items():
        for name, words in value.items() if isinstance(value, dict) else [(None, value)]:
            listed = _words(settings, setting, words)
            for rule in rules.values() if name is None else named(setting, name):
                rule["forbidden"] = [*dict.fromkeys(rule["forbidden"] + listed)]
    for setting, names in settings.recursive.items():
        if not isinstance(names, (list, tuple, set)):
            raise settings.refusal("malformed", setting, example='["total"]')
        for rule in (rule for name in names for rule in named(setting, name)):
            rule["isRecursive"] = True
    return {task: rule for task, rule in rules.items() if any(rule.values())}


def _words(settings: "Settings", setting: str, words: object) -> list[str]:
    """A text is read as CodEx reads its `SANS`, where a name need not exist."""
    if isinstance(words, str):
        return re.sub(r"AST\s*:|[,;]", " ", words).split()
    if not isinstance(words, (list, tuple, set)) or not all(isinstance(w, str) for w in words):
        raise settings.refusal("malformed", setting, example='["sorted", ".sort", "while"]')
    own = {name.rpartition(".")[2] for name in settings.source.definitions}
    listed = [word.strip().removesuffix("()") for word in words]
    listed = [re.sub(r"^(list|str|dict|set)\.", ".", word) for word in listed]
    for word in listed:
        if word not in own and not is_known(word):
            raise settings.refusal("unknownWord", setting, name=word)
    return sorted(listed) if isinstance(words, set) else listed


def own_breaches(understood: "Understanding", program: Program) -> Iterator[dict]:
    """The remarks on a solution that breaks her own rules. It completes them too."""
    plan = understood.plan
    for task in [task for task in plan["rules"] if plan["checks"].get(task)]:
        with afresh(program, budget.left):
            run = Run(plan, Judge(task, None), program, 0)
            with Watcher(run, task) as watcher:
                run.play_task()
            plan["rules"][task]["isDeep"] = watcher.depth >= DEEP
            if not run.judge.has_failure and (breach := watcher.breach()):
                node: ast.AST | None = understood.source.definitions.get(task)
                line = breach["line"] or getattr(node, "lineno", 0)
                yield {"kind": "ownBreach", "line": line, "tasks": [task], "word": breach["got"]}
