"""Plays the Pong save on standard input move by move, through `nsi serve` or `nsi replay -`."""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
import time
from typing import Callable, Iterator

from nsi import Json, Match, pong


def through_serve(save: Json) -> Iterator[Callable[[], Json]]:
    match = Match(pong, save["options"])
    for action in save["actions"]:
        match.play(action)
        yield lambda: match.state


def through_replay(save: Json) -> Iterator[Callable[[], Json]]:
    command = [*shlex.split(os.environ["NSI_COMMAND"]), "replay", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        for count in range(1, len(save["actions"]) + 1):
            server.stdin.write(json.dumps({**save, "actions": save["actions"][:count]}).encode())
            server.stdin.write(b"\n")
            server.stdin.flush()
            reply = json.loads(server.stdout.readline())
            yield lambda reply=reply: reply["state"]


moves = {"serve": through_serve, "replay": through_replay}[sys.argv[1]](json.load(sys.stdin))
ticks = [(time.perf_counter(), state) for state in moves]
times = [at for at, _ in ticks]
tenth = len(times) // 10
first, last = ((part[-1] - part[0]) / tenth * 1e6 for part in (times[: tenth + 1], times[~tenth:]))
sample = {
    "seconds": times[-1] - times[0],
    "count": len(times) - 1,
    "answer": json.dumps(ticks[-1][1](), sort_keys=True),
    "megabytes": None,
    "remark": f"{first:.0f} µs a call in the first tenth, {last:.0f} in the last",
}
print(json.dumps(sample))
