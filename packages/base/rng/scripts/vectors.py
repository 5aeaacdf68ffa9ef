"""Writes what CPython draws: python3 scripts/vectors.py > fixtures/cpython.jsonl"""

import json
import random

SEEDS = [0, 1, 42, -42, 2**31, 2**32 - 1, 2**32, 2**53 - 1, -(2**53 - 1)]
SEEDS += ["", "42", "NSI", "Zoé Lefèvre", "🎲", "\0\0\0\0\0a", "long " * 600]

CALLS = [["random"]] * 3
CALLS += [["getrandbits", count] for count in (0, 1, 7, 31, 32, 33, 52, 53)]
CALLS += [["randrange", stop] for stop in (1, 2, 10, 2**32 - 1, 2**32, 2**53 - 1)]
CALLS += [["randrange", -5, 5], ["randrange", 3, 100, 7], ["randrange", 50, -50, -9]]
CALLS += [["randint", 1, 6], ["randint", 7, 7], ["randint", -(2**40), 2**40]]
CALLS += [["choice", "LJTIOZS"], ["choice", ["alone"]]]
CALLS += [["choices", "abc", {}], ["choices", "abcdef", {"k": 8}]]
CALLS += [["choices", "abcd", {"weights": [0.5, 0, 3, 1.25], "k": 12}]]
CALLS += [["shuffle", size] for size in (0, 1, 32, 52, 450)]
CALLS += [
    ["sample", n, k] for n, k in ((9, 0), (9, 9), (21, 5), (22, 5), (85, 6), (86, 6), (999, 30))
]
CALLS += [["uniform", -1.5, 2.5], ["uniform", 10, 1]]
CALLS += [["choices", "abc", [1, 0, 9]], ["choices", "abc", [0.1, 0.2, 0.7], {"k": 9}]]
CALLS += [["choices", "abcd", {"cum_weights": [0.5, 0.5, 3.5, 4.75], "k": 12}]]
CALLS += [["sample", 3, k, {"counts": [4, 0, 2]}] for k in (0, 3, 6)]
CALLS += [["sample", 3, 8, {"counts": counts}] for counts in ([90, 1, 60], [2**40, 2**41, 5])]


def draw(generator, method, *arguments):
    if method == "shuffle":
        items = list(range(arguments[0]))
        generator.shuffle(items)
        return items
    if method == "sample":
        arguments = (range(arguments[0]), *arguments[1:])
    if arguments and isinstance(arguments[-1], dict):
        return getattr(generator, method)(*arguments[:-1], **arguments[-1])
    return getattr(generator, method)(*arguments)


for seed in SEEDS:
    generator = random.Random(seed)
    draws = [{"call": call, "result": draw(generator, *call)} for call in CALLS]
    print(json.dumps({"seed": seed, "draws": draws}, separators=(",", ":")))
