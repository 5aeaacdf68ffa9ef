"""Answers a copy's imports: with its own files, even renamed, then with dummies."""

import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder
from types import ModuleType

from . import dummies, older
from .outline import Outline
from .spelling import natural, plain

LIBRARY = "/sandbox/library"
_NEVER = ("js", "pyodide_js")


def _is_provided(name):
    is_standard = name in getattr(sys, "stdlib_module_names", sys.modules)
    return is_standard or PathFinder.find_spec(name, [LIBRARY]) is not None


def imported_by(file: Outline, files: list[Outline]) -> Iterator[Outline]:
    for module, names in file.imports:
        if found := find_file(module, file, files):
            yield found
        if not found or found.stem == "__init__":
            yield from (other for other in files if other.stem in names and other is not file)


def find_file(name, importer, files):
    """The file of the copy that `import name` means, if any."""
    others = [file for file in files if file is not importer]
    folder = importer.path.rpartition("/")[0]
    others.sort(key=lambda file: (file.path.rpartition("/")[0] != folder, natural(file.path)))
    top, last = name.partition(".")[0], name.rpartition(".")[2]
    if top in dummies.HARMLESS:
        return None
    if _is_provided(top):  # As in Python, the pupil's own code.py hides the library's.
        return next((file for file in others if file.stem == name), None)
    needed = {n for module, names in importer.imports if module == name for n in names}
    needed |= {attribute for owner, attribute in importer.attributes if owner == last}
    if "*" in needed:
        needed |= importer.borrowed - _names(importer)
    # Platforms add a number or the pupil's name; failing that, the content tells the file.
    for test in (
        lambda file: "." in name and f"/{file.path}".endswith(f"/{name.replace('.', '/')}.py"),
        lambda file: file.stem == last or file.path.endswith(f"{last}/__init__.py"),
        lambda file: plain(file.stem) == plain(last),
        lambda file: plain(last) in plain(file.stem) and needed & _names(file),
        lambda file: plain(last) in plain(file.stem) and len(plain(last)) > 3,
    ):
        if found := [file for file in others if test(file)]:
            return found[0]
    taken = {module.rpartition(".")[2] for file in files for module, _ in file.imports}
    found = [file for file in others if file.stem not in taken and needed & _names(file)]
    return max(found, key=lambda file: len(needed & _names(file)), default=None)


def _names(file):
    return {*file.variables, *(d.name for d in file.definitions if not d.within)}


class Importer:
    """The `__import__` of one file."""

    def __init__(self, file, program):
        self.file = file
        self.program = program
        self.packages = {}

    def __call__(self, name, globals=None, locals=None, fromlist=(), level=0):
        top = name.partition(".")[0]
        if top in _NEVER:
            raise ModuleNotFoundError(f"No module named {name!r}")
        folders = self.file.path.split("/")[:-level] if level else []
        if found := name and self.find(".".join([*folders, name])):
            return self._own(name, found, fromlist)
        package = ".".join([*folders, name]).strip(".")
        inside = {
            n: (package and self.find(f"{package}.{n}")) or self.find(n) for n in fromlist or ()
        }
        if files := {n: file for n, file in inside.items() if file and file.stem == n}:
            if not _is_provided(top) and top not in dummies.HARMLESS:
                return _package(name, {n: self.program.load(file) for n, file in files.items()})
        if PathFinder.find_spec(top, [LIBRARY]) or top not in dummies.HARMLESS:
            try:
                __import__(name)
                older.mend(top)
                return __import__(name, None, None, fromlist)
            except ImportError:
                self.program.absent.add(top)
        return dummies.module(name if fromlist else top, self._star_names())

    def find(self, name):
        if name not in self.file.found:
            self.file.found[name] = name and find_file(name, self.file, self.program.files)
        return self.file.found[name] or None

    def _own(self, name: str, file: Outline, fromlist: tuple[str, ...] | None) -> ModuleType:
        module = self._load(file)
        *folders, inner = name.split(".")
        for folder in reversed(folders) if not fromlist else ():
            start = self.find(folder)
            package = self._load(start) if start and start.stem == "__init__" else None
            package = package or self.packages.setdefault(folder, ModuleType(folder))
            setattr(package, inner, module)
            module, inner = package, folder
        return module

    def _load(self, file: Outline) -> ModuleType:
        """A package also holds the modules of its folder."""
        module = self.program.load(file)
        if file.stem == "__init__":
            folder = file.path.rpartition("/")[0]

            def submodule(name: str) -> ModuleType:
                for other in self.program.files:
                    if other.path in (f"{folder}/{name}.py", f"{folder}/{name}/__init__.py"):
                        return self._load(other)
                raise AttributeError(f"module {folder!r} has no attribute {name!r}")

            vars(module).setdefault("__getattr__", submodule)
        return module

    def _star_names(self):
        """What the file uses and the copy never defines must come from the library."""
        defined = {name for file in self.program.files for name in _names(file)}
        return sorted(self.file.borrowed - defined - set(self.program.namespace(self.file)))


def _package(name, modules):
    package = ModuleType(name)
    vars(package).update(modules)
    return package
