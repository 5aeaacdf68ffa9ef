"""Tells which name a pupil meant."""

import functools
import re
import unicodedata

_PUNCTUATION, _NUMBER = re.compile(r"[^a-z0-9]"), re.compile(r"([0-9]+)")


@functools.cache
def plain(name):
    """Without case, accents or punctuation."""
    return _PUNCTUATION.sub("", unicodedata.normalize("NFKD", name).lower())


def distance(a, b):
    """How many letters must be added, removed or changed (Levenshtein)."""
    row = list(range(len(b) + 1))
    for i, letter in enumerate(a, 1):
        previous, row = row, [i]
        for j, other in enumerate(b):
            row.append(min(row[j] + 1, previous[j + 1] + 1, previous[j] + (letter != other)))
    return row[-1]


def meant(name, wanted):
    """The one wanted name that `name` is, or nearly is."""
    if name in wanted:
        return name
    written = plain(name)
    gaps = sorted(
        (distance(written, plain(other)), other)
        for other in wanted
        if abs(len(written) - len(plain(other))) <= 2
    )
    if not gaps or (len(gaps) > 1 and gaps[0][0] == gaps[1][0]):
        return None
    gap, closest = gaps[0]
    return closest if gap <= min(2, len(plain(closest)) // 5) else None


def natural(text):
    """A sort key that puts run2 before run10."""
    return [int(part) if n % 2 else part for n, part in enumerate(_NUMBER.split(text))]
