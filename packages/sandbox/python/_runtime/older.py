"""Gives back what Python 3.8 to 3.11, which schools have, accepted and later versions removed."""

import functools
import math
import operator
import sys
from collections import abc
from types import ModuleType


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


_MENDERS = {"random": _random, "math": _math, "collections": _collections}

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

#: What else a module had, and is only known to be gone.
_GONE = {
    "array": "tostring fromstring",
    "ast": "Bytes Ellipsis NameConstant Num Str",
    "asyncio": "coroutine",
    "importlib": "find_loader",
    "inspect": "formatargspec",
    "locale": "resetlocale",
    "pathlib": "link_to",
    "pkgutil": "find_loader get_loader",
    "re": "template",
    "sqlite3": "version version_info",
    "sys": "getcheckinterval setcheckinterval",
    "unittest": "makeSuite findTestCases getTestCaseNames assertDictContainsSubset",
    "urllib": "URLopener FancyURLopener",
    "wave": "openfp",
    "xml": "getchildren getiterator",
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
    """What the error misses, if an older Python had it."""
    if not isinstance(error, (AttributeError, ImportError)):
        return None
    gone = ((module, name) for module in _mended for name in _GONE.get(module, "").split())
    return next((f"{module}.{name}" for module, name in gone if f"'{name}'" in str(error)), None)
