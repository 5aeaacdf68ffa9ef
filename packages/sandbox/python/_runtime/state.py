"""Puts a program's variables back as they were after loading, so that calls are independent."""

from collections import deque
from types import FunctionType

MAX_CONTAINERS = 5000


class State:
    def __init__(self, modules):
        self.saved = []
        names = {module.__name__ for module in modules}
        seen = set()
        queue = deque(vars(module) for module in modules)
        while queue and len(self.saved) < MAX_CONTAINERS:
            value = queue.popleft()
            if isinstance(value, (int, str, float)) or id(value) in seen:
                continue
            seen.add(id(value))
            if type(value) in (list, dict, set, deque):
                self.saved.append((value, value.copy()))
            if type(value) is dict:
                queue.extend(item for key, item in value.items() if key != "__builtins__")
            elif type(value) in (list, tuple, deque):
                queue.extend(value)
            elif isinstance(value, FunctionType):
                if value.__module__ in names:
                    queue.extend(value.__defaults__ or ())
                    queue.append(vars(value))
            elif type(value).__module__ in names and hasattr(value, "__dict__"):
                queue.append(vars(value))

    def changes(self):
        return [(value, copy) for value, copy in self.saved if _differ(value, copy)]

    def restore(self):
        for value, copy in self.changes():
            value.clear()
            (value.update if type(value) in (dict, set) else value.extend)(copy)


def _differ(value, copy):
    try:
        return value != copy
    except BaseException:  # The pupil's own __eq__, or a list that holds itself.
        return True
