"""Random Connect Four games: through `Match`, or with one request for each thing asked."""

from __future__ import annotations

import json
import random
import sys
import time

from nsi import Json, Match, call, connect4

GAMES = 1000


class Plain:
    """The baseline: a client that makes three round trips a move."""

    def __init__(self, game: object) -> None:
        self.handle = call("match.new", game)

    outcome = property(lambda self: call("match.outcome", self.handle))
    legal_actions = property(lambda self: call("match.legalActions", self.handle))

    def play(self, action: Json) -> None:
        call("match.play", self.handle, action)


start_match = {"match": Match, "plain": Plain}[sys.argv[1]]
start_match(connect4)  # starts the server
chance = random.Random(1)
moves = 0
start = time.perf_counter()
for _ in range(GAMES):
    match = start_match(connect4)
    while match.outcome is None:
        match.play(chance.choice(match.legal_actions))
        moves += 1
seconds = time.perf_counter() - start
print(json.dumps({"seconds": seconds, "count": moves, "answer": str(moves), "megabytes": None}))
