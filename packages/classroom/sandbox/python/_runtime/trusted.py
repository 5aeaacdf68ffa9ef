"""The caller's own modules: imported before any copy, then put out of reach of `import`."""

import importlib
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

_FOLDER = Path("/sandbox/trusted")
_modules: dict[str, ModuleType] = {}


def load() -> None:
    if not _FOLDER.exists():
        return
    sys.path.insert(0, str(_FOLDER))
    for file in sorted(_FOLDER.rglob("*.py")):
        name = ".".join(file.relative_to(_FOLDER).with_suffix("").parts).removesuffix(".__init__")
        _modules[name] = importlib.import_module(name)
    sys.path.remove(str(_FOLDER))
    shutil.rmtree(_FOLDER)
    packages = {name.partition(".")[0] for name in _modules}
    for name in [name for name in sys.modules if name.partition(".")[0] in packages]:
        del sys.modules[name]
    sys.modules.pop("_runtime.service", None)
    vars(sys.modules["_runtime"]).pop("service", None)


def find(path: str) -> Callable[..., object]:
    module, _, name = path.rpartition(".")
    if module not in _modules:
        raise ModuleNotFoundError(f"No trusted module named {module!r}")
    return getattr(_modules[module], name)
