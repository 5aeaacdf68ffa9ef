"""Temperature readings

This docstring is the statement. Each function is a question, and its examples (>>>)
are shown to the pupils. The asserts stay hidden, and serve to grade.
"""


def mean(readings: list[float]) -> float:
    """Returns the mean of a list of readings that is not empty.

    >>> mean([10, 14])
    12.0
    """
    return sum(readings) / len(readings)


def frosty_days(readings: list[float]) -> int:
    """Returns how many readings are below zero.

    >>> frosty_days([3, -1, -4])
    2
    """
    return len([reading for reading in readings if reading < 0])


assert mean([5]) == 5
assert mean([-3, 0, 9, 4]) == 2.5
assert frosty_days([]) == 0
assert frosty_days([-0.5, 0, 0.5, -7, -2]) == 3
