"""`pytest.approx`. Unlike pytest's, it also goes into nested lists and dictionaries."""

from collections.abc import Mapping, Sequence, Set
from numbers import Number


class Approx:
    __module__ = "builtins"  # So that it is shown as a value, and not as a pupil's object.

    def __init__(
        self,
        expected: object,
        rel: float | None = None,
        abs: float | None = None,
        nan_ok: bool = False,
    ) -> None:
        if isinstance(expected, Set):
            raise TypeError("pytest.approx() needs an order, which a set has not")
        if any(margin is not None and not margin >= 0 for margin in (rel, abs)):
            raise ValueError("a tolerance must be zero or more")
        self.expected, self.rel, self.abs, self.nan_ok = expected, rel, abs, nan_ok

    def __eq__(self, got: object) -> bool:
        return self._near(got, self.expected)

    def __bool__(self) -> bool:
        raise AssertionError("pytest.approx() must be compared with ==")

    def __repr__(self) -> str:
        return f"≈ {self.expected!r}"

    def _near(self, got: object, expected: object) -> bool:
        if isinstance(expected, Mapping):
            is_alike = isinstance(got, Mapping) and got.keys() == expected.keys()
            return is_alike and all(self._near(got[key], expected[key]) for key in expected)
        if isinstance(expected, Sequence) and not isinstance(expected, (str, bytes)):
            is_alike = hasattr(got, "__len__") and len(got) == len(expected)
            return is_alike and all(map(self._near, got, expected, strict=True))
        if isinstance(expected, bool):
            return got is expected
        if got == expected:
            return True
        if not (isinstance(expected, Number) and isinstance(got, Number)):
            return False
        if expected != expected or got != got:
            return self.nan_ok and expected != expected and got != got
        return abs(expected) != float("inf") and abs(expected - got) <= self._margin(expected)

    def _margin(self, expected: Number) -> Number:
        if self.rel is None and self.abs is not None:
            return self.abs
        # A `Decimal` cannot be multiplied by a float.
        number = type(expected) if type(expected).__name__ == "Decimal" else float
        relative = number("1e-6") if self.rel is None else self.rel
        return max(relative * abs(expected), number("1e-12") if self.abs is None else self.abs)
