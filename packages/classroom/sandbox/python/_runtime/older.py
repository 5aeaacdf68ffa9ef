"""Gives back what Python 3.8 to 3.11, which schools have, accepted and later versions removed."""

from __future__ import annotations

import functools
import math
import operator
import sys
import traceback
from collections import abc
from types import FrameType, ModuleType


def _whole(number: object) -> object:
    """`60 / 3` used to pass for an integer."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


def seed_of(value: object) -> object:
    """Anything with a hash used to be a seed, such as the date."""
    return value if isinstance(value, (int, float, str, bytes, bytearray)) else hash(value)


def _random(module: ModuleType) -> None:
    real = module.Random
    real_sample, real_shuffle = real.sample, real.shuffle

    @functools.wraps(real_sample)
    def sample(self: object, population: abc.Collection, *args: int, **options: object) -> list:
        items = tuple(population) if isinstance(population, abc.Set) else population
        return real_sample(self, items, *args, **options)

    @functools.wraps(real_shuffle)
    def shuffle(self: object, x: list, random: object = None) -> None:
        real_shuffle(self, x)

    module._index = lambda number: operator.index(_whole(number))
    real.sample, real.shuffle = sample, shuffle
    module.sample, module.shuffle = module._inst.sample, module._inst.shuffle


def _math(module: ModuleType) -> None:
    factorial = module.factorial
    module.factorial = functools.wraps(factorial)(lambda n: factorial(_whole(n)))


def _collections(module: ModuleType) -> None:
    for name in abc.__all__:
        vars(module).setdefault(name, vars(abc).get(name))


def _importlib(module: ModuleType) -> None:
    real = module.import_module

    @functools.wraps(real)
    def import_module(name: str, package: str | None = None) -> ModuleType:
        caller = sys._getframe(1)
        importer = caller.f_builtins.get("__import__")
        is_own = _is_hers(caller) and importer.find(name)
        return importer(name, fromlist=["*"]) if is_own else real(name, package)

    module.import_module = import_module


def _is_hers(frame: FrameType) -> bool:
    """Each file of a copy has an `__import__` of its own."""
    return hasattr(frame.f_builtins.get("__import__"), "find")


_MENDERS = {"random": _random, "math": _math, "collections": _collections, "importlib": _importlib}

#: By module, each name that is gone, and the one that does its work.
_RENAMED = {
    "base64": "encodestring=encodebytes decodestring=decodebytes",
    "configparser": "SafeConfigParser=ConfigParser RawConfigParser.readfp=read_file",
    "inspect": "getargspec=getfullargspec",
    "locale": "format=format_string",
    "threading": "Thread.isAlive=is_alive",
    "unittest": """TestCase.assertEquals=assertEqual TestCase.assertNotEquals=assertNotEqual
        TestCase.assertAlmostEquals=assertAlmostEqual TestCase.assert_=assertTrue
        TestCase.assertNotAlmostEquals=assertNotAlmostEqual TestCase.failUnless=assertTrue
        TestCase.failIf=assertFalse TestCase.failUnlessEqual=assertEqual
        TestCase.failIfEqual=assertNotEqual TestCase.failUnlessRaises=assertRaises
        TestCase.failUnlessAlmostEqual=assertAlmostEqual TestCase.assertRegexpMatches=assertRegex
        TestCase.failIfAlmostEqual=assertNotAlmostEqual
        TestCase.assertRaisesRegexp=assertRaisesRegex
        TestCase.assertNotRegexpMatches=assertNotRegex""",
}

#: What else a module has on her machine, and is only known to be missing here.
_GONE = {
    "array": "tostring fromstring",
    "ast": "Bytes Ellipsis NameConstant Num Str",
    "asyncio": "coroutine",
    "hashlib": "pbkdf2_hmac scrypt",
    "importlib": "find_loader",
    "inspect": "formatargspec",
    "locale": "resetlocale",
    "pathlib": "link_to",
    "pkgutil": "find_loader get_loader",
    "re": "template",
    "signal": "alarm setitimer",
    "sqlite3": "version version_info",
    "sys": "getcheckinterval setcheckinterval",
    "unittest": "makeSuite findTestCases getTestCaseNames assertDictContainsSubset",
    "urllib": "URLopener FancyURLopener",
    "wave": "openfp",
    "xml": "getchildren getiterator",
}

#: Words of the errors that another Python does not raise, and which Python that is.
_REFUSALS = {
    "cannot pickle 'itertools.": "Python 3.13",
    "NotImplemented should not be used": "Python 3.13",
    "for integer string conversion": "Python 3.8",
    "too large to convert to C": "Python 64 bits",
    "<= sys.maxsize": "Python 64 bits",
    "into an index-sized integer": "Python 64 bits",
}

_mended: set[str] = set()


def mend(name: str) -> None:
    """Called as the program imports a module, so that the others cost nothing."""
    if name in _mended or name not in sys.modules:
        return
    _mended.add(name)
    module = sys.modules[name]
    if name in _MENDERS:
        _MENDERS[name](module)
    elif name == "fractions":
        vars(module).setdefault("gcd", math.gcd)
    for pair in _RENAMED.get(name, "").split():
        path, new = pair.split("=")
        *owners, old = path.split(".")
        owner = functools.reduce(getattr, owners, module)
        if not hasattr(owner, old):
            setattr(owner, old, getattr(owner, new))


def removed(error: BaseException) -> str | None:
    """What the error misses, if another Python has it."""
    if type(error) in (NameError, KeyError):
        # What `exec` bound in a function used to be there for the next `eval` or `locals()`.
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__) if _is_hers(frame)]
        return "exec" if any("exec" in frame.f_code.co_names for frame in frames) else None
    if type(error) in (TypeError, ValueError, OverflowError, IndexError):
        said = [text for text in error.args if type(text) is str]
        return next((by for words, by in _REFUSALS.items() if words in "".join(said)), None)
    if not isinstance(error, (AttributeError, ImportError)):
        return None
    gone = ((module, name) for module in _mended for name in _GONE.get(module, "").split())
    return next((f"{module}.{name}" for module, name in gone if f"'{name}'" in str(error)), None)
