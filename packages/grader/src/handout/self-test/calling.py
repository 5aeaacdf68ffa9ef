# The pupil's functions, and how to call one without leaving a trace.
import ast, builtins, contextlib, dis, marshal, os, random, re, sys, types
from copy import deepcopy


def is_stub(function):
    """Whether its body is only a docstring, `pass`, or a `return` of undefined names."""
    names = []
    for step in dis.get_instructions(function):
        if step.opname.endswith("_CONST"):
            if step.argval is not None and step.argval is not ...:
                return False
        elif re.match("LOAD_(GLOBAL|FAST)", step.opname):
            names.append(step)
        elif not re.match("RESUME|NOP|RETURN_VALUE|BUILD_TUPLE|POP_TOP", step.opname):
            return False
    known = {**vars(builtins), **function.__globals__}
    return not names or any("GLOBAL" in n.opname and n.argval not in known for n in names)


def codes_of(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from codes_of(constant)


def own_modules():
    """The files of the current folder that are already imported, other than this one."""
    found = [vars(module) for module in list(sys.modules.values()) if type(module) is type(sys)]
    here = [n for n in found if os.path.dirname(str(n.get("__file__"))) == os.getcwd()]
    return [namespace for namespace in here if namespace is not NAMESPACE]


def duplicate(value):
    """Plain values, which are nearly all, take a way that is ten times quicker."""
    try:
        return marshal.loads(marshal.dumps(value, 2))
    except ValueError:
        return deepcopy(value)


def evaluate(source, namespace):
    """Runs Python, and returns its last expression."""
    if not source:
        return None
    tree = ast.parse(source)
    last = tree.body.pop().value if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<test>", "exec"), namespace)
    return last and eval(compile(ast.Expression(last), "<test>", "eval"), namespace)


class Copy:
    def __init__(self, namespaces, loader=None):
        """With no loader, the functions were defined before the test began."""
        self.loader = loader
        self.constants = loader.constants if loader else {}
        #: The functions that have a syntax error.
        self.broken = [name for _, name, _, _ in loader.errors if name] if loader else []
        self.functions = {}
        candidates = [self.find(namespace) for namespace in namespaces]
        for found in sorted(candidates, key=lambda f: -sum(not is_stub(g) for g in f.values())):
            for name, function in found.items():
                if name not in self.functions or is_stub(self.functions[name]):
                    self.functions[name] = function
        every = namespaces + [function.__globals__ for function in self.functions.values()]
        every += [] if loader else own_modules()
        self.namespaces = list({id(namespace): namespace for namespace in every}.values())
        self.saved = []
        self.is_dirty = False

    @staticmethod
    def find(namespace):
        functions = [name for name, value in namespace.items() if is_function(value)]
        spelt = {name: nearest(name, functions) for name in ALL_NAMES}
        return {name: namespace[spelling] for name, spelling in spelt.items() if spelling}

    def is_written(self, name):
        return name in self.functions and not is_stub(self.functions[name])

    def is_own(self, value):
        return is_function(value) and any(value.__globals__ is n for n in self.namespaces)

    def uses(self, name):
        """The global names that a function mentions, itself or through others, with their values."""
        used, functions = {}, [self.functions[name]] if name in self.functions else []
        for function in functions:
            for word in (word for code in codes_of(function.__code__) for word in code.co_names):
                holders = [n for n in [function.__globals__] + self.namespaces if word in n]
                value = used.setdefault(word, holders[0][word] if holders else None)
                if self.is_own(value) and value not in functions:
                    functions.append(value)
        tasks = {task: f for task, f in self.functions.items() if f in functions[1:]}
        used.pop("__step__", None)
        return {**used, **tasks}

    def literals(self):
        """The integers and short texts in her functions and global variables."""
        found = [v for n in self.namespaces for k, v in n.items() if not k.startswith("_")]
        for value in found:
            if len(found) > 5000:
                break
            if self.is_own(value):
                found += [c for code in codes_of(value.__code__) for c in code.co_consts]
            elif isinstance(value, (list, tuple, set, frozenset, dict)):
                found += list(value) + list(value.values() if isinstance(value, dict) else ())
        simple = [v for v in found if v is None or type(v) in (int, str) and len(str(v)) <= 20]
        return list(dict.fromkeys(simple))

    def save(self):
        """Remembers her variables, so that each call starts from the same state."""
        self.saved = [(namespace, namespace.copy()) for namespace in self.namespaces]
        values = [v for n in self.namespaces for k, v in n.items() if not k.startswith("_")]
        seen = set()
        for value in values:
            if id(value) in seen or len(seen) > 5000:
                continue
            if self.is_own(value):
                values += value.__defaults__ or ()
            elif type(value) in (list, dict, set):
                seen.add(id(value))
                self.saved.append((value, value.copy()))
                values += value.values() if type(value) is dict else value

    def restore(self):
        for value, before in self.saved:
            try:
                if value == before:
                    continue
            except Exception:
                pass
            self.is_dirty = True
            value.clear()
            value.extend(before) if type(value) is list else value.update(before)

    def call(self, name, args=(), setup="", inspect="", seed=0, steps=100000, keep_state=False):
        """Returns `result`, `args_after`, `output`, `drawing`, `inspected`, `error`, `imitated`."""
        if not keep_state:
            self.restore()
        outcome = types.SimpleNamespace(result=None, inspected=None, error=None)
        outcome.args_after = duplicate(list(args))
        World.steps, World.answers, World.imitated = steps, 0, False
        World.blank_sheet(False)
        sys.stdout = console = Console()
        random.seed(seed)
        # A setup that replaces one of her functions can still reach it.
        scratch, tracer = {"_own": self.functions}, sys.gettrace()
        evaluate(setup, scratch)
        with replaced(self.overrides(scratch)):
            try:
                if not self.loader:
                    sys.settrace(count_lines)
                outcome.result = self.functions[name](*outcome.args_after)
                spend(0)
            except (Exception, Stop, SystemExit) as error:
                outcome.error = error
            finally:
                sys.settrace(tracer)
            outcome.output, outcome.imitated = console.getvalue(), World.imitated
            outcome.drawing = [shape for shape in World.drawing if shape.colour]
            scratch.update(resultat=outcome.result, fonction=self.functions.get(name))
            with contextlib.suppress(Exception, Stop):
                # Copied, since the next call may change them.
                outcome.result = duplicate(outcome.result)
            with contextlib.suppress(Exception, Stop):
                if inspect and not outcome.error:
                    outcome.inspected = duplicate(evaluate(inspect, scratch))
        World.steps = steps
        return outcome

    def overrides(self, given):
        changes = []
        for name, value in given.items():
            old = self.functions.get(name)
            for namespace in self.namespaces if not name.startswith("_") else ():
                aliases = {name} | {key for key in namespace if old and namespace[key] is old}
                changes += [(namespace, alias, value) for alias in aliases]
        return changes
