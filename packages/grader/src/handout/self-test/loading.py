# Finds the pupil's files, and runs them one statement at a time.
import ast, builtins, os, re, sys, types


def read(path):
    with open(path, "rb") as file:
        data = file.read()
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        text = data.decode("cp1252", "replace")
    text = re.sub("\r\n?", "\n", text)
    return re.sub(SELF_TEST, lambda found: "\n" * found.group().count("\n"), text)


def parse(text, errors):
    """Drops each block that is not Python, and adds (function, line, message) to `errors`."""
    lines = text.split("\n")
    is_cleaned = False
    while True:
        try:
            compile("\n".join(lines), "", "exec", dont_inherit=True)
            return ast.parse("\n".join(lines))
        except (SyntaxError, ValueError) as error:
            at, message = getattr(error, "lineno", None) or 1, getattr(error, "msg", str(error))
        if not is_cleaned:
            lines = [re.sub("[\xa0\u202f\0]", " ", line).expandtabs(4) for line in lines]
            is_cleaned = True
            continue
        starts = [n for n, line in enumerate(lines) if re.match(r"(?!else|elif|return)\w", line)]
        first = max([n for n in starts if n < at], default=0)
        end = min([n for n in starts if n >= at], default=len(lines))
        if not "".join(lines[first:end]).strip():
            first, end = 0, len(lines)
        name = re.match(r"def\s+(\w+)", lines[first])
        errors.append((name and name.group(1), at, message))
        lines[first:end] = [""] * (end - first)


class Loader:
    def __init__(self):
        self.modules = {}
        #: (path, function, line, message)
        self.errors = []
        #: The first constant that each global variable is given.
        self.constants = {}

    def load(self, path, name="__main__"):
        if path in self.modules:
            return self.modules[path]
        module = self.modules[path] = types.ModuleType(name)
        text, errors = read(path), []
        tree = parse(text, errors)
        self.errors += [(path, *error) for error in errors]
        importer = self.importer(os.path.dirname(path), text)
        module.__file__ = path
        module.__builtins__ = dict(vars(builtins), __import__=importer, __step__=spend)
        for broken, _, _ in errors:
            vars(module)[broken or "_"] = None
        for node in tree.body:
            self.run(node, module)
        # A `def` that comes after the game loop, in the same block, is still the pupil's.
        for block in tree.body:
            for node in block.body if isinstance(block, (ast.If, ast.Try)) else ():
                if isinstance(node, ast.FunctionDef) and node.name not in vars(module):
                    self.run(node, module)
        return module

    def run(self, node, module):
        for target in node.targets if isinstance(node, ast.Assign) else ():
            pairs = zip(getattr(target, "elts", [target]), getattr(node.value, "elts", [node.value]))
            for name, value in pairs if hasattr(target, "elts") == hasattr(node.value, "elts") else ():
                if isinstance(name, ast.Name) and isinstance(value, ast.Constant):
                    self.constants.setdefault(name.id, value.value)
        functions = {n: f for n, f in vars(module).items() if is_function(f)}
        outer = World.steps
        World.steps = 300000 if isinstance(node, (ast.Assign, ast.For)) else 20000
        sys.stdout = Console()
        try:
            tree = ast.Module([Counted().visit(node)], [])
            exec(compile(tree, module.__file__, "exec", dont_inherit=True), vars(module))
        except (Exception, Stop, SystemExit):
            pass
        World.steps = outer
        World.blank_sheet(True)
        # `partie = partie()` must not hide the function.
        vars(module).update({n: f for n, f in functions.items() if not callable(vars(module).get(n))})

    def importer(self, folder, text):
        def import_(name, globals=None, locals=None, fromlist=(), level=0):
            path = os.path.join(folder, name + ".py")
            if name.partition(".")[0] not in WINDOWS:
                if os.path.isfile(path):
                    return self.load(path, name)
                try:
                    return __import__(name, None, None, fromlist)
                except ImportError:
                    pass
            used = set(re.findall(r"\b[A-Z]\w*|\w+(?=[(.])", text))
            return imitation(name, used - set(dir(builtins)) - set(globals or ()))

        return import_


def is_function(value):
    return isinstance(value, types.FunctionType)


def nearest(name, names):
    """The name, or one that differs from it by a slip."""
    import difflib, unicodedata

    def plain(text):
        return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", text).lower())

    others = {plain(other): other for other in names if other not in ALL_NAMES}
    close = difflib.get_close_matches(plain(name), others, 1, 0.85)
    return name if name in names else others[close[0]] if close else None


def files_in(folder):
    """The Python files that define a function of the exercise, the newest first."""
    paths = []
    for entry in sorted(os.listdir(folder)):
        path = os.path.join(folder, entry)
        if entry.lower().endswith(".py") and os.path.isfile(path):
            defined = re.findall(r"(?m)^\s*(?:def\s+|(?=\w+ *= *lambda))(\w+)", read(path))
            if any(nearest(name, defined) for name in ALL_NAMES):
                paths.append(path)
    return sorted(paths, key=os.path.getmtime, reverse=True)
