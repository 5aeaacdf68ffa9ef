"""The rules of Bataille in plain Python: python3 bataille.py <pick-up order> <deals>"""

import json
import random
import sys
import time
from collections import deque


def analyse(seed, winner_first):
    """The winner (0 for a draw) and the number of tricks, or None for an endless game."""
    cards = list(range(8)) * 4
    random.Random(seed).shuffle(cards)
    one, two = deque(cards[:16]), deque(cards[16:])
    tricks, checkpoint, marked = 0, 0, None
    while one and two:
        if tricks >= 2 * checkpoint:
            checkpoint, marked = tricks, (one.copy(), two.copy())
        tricks += 1
        pairs = [(one.pop(), two.pop())]
        while pairs[-1][0] == pairs[-1][1] or len(pairs) % 2 == 0:
            if not (one and two):
                return (1 if one else 2 if two else 0), tricks
            pairs.append((one.pop(), two.pop()))
        pile = one if pairs[-1][0] > pairs[-1][1] else two
        for pair in pairs:
            pile.extendleft(pair[::-1] if winner_first and pile is two else pair)
        if (one, two) == marked:
            return None
    return (1 if one else 2), tricks


pick_up, deals = sys.argv[1], int(sys.argv[2])
totals = [0, 0, 0, 0]
start = time.perf_counter()
for seed in range(deals):
    ending = analyse(seed, pick_up == "winner-first")
    if ending:
        totals[ending[0]] += 1
        totals[3] += ending[1]
seconds = time.perf_counter() - start
print(
    json.dumps(
        {
            "seconds": seconds,
            "count": deals,
            "answer": ",".join(map(str, totals)),
            "megabytes": None,
        }
    )
)
