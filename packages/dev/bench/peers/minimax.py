"""Times a Connect Four bot against itself: `minimax.py BOT MOVES`. The sandbox runs `play` too."""

import json
import runpy
import sys
import time
from collections.abc import Callable


def play(choose: Callable[[list[list[int]], int], int], moves: int) -> str:
    grid, columns = [[0] * 7 for _ in range(6)], ""
    for move in range(moves):
        column = choose(grid, move % 2 + 1)
        grid[max(row for row in range(6) if not grid[row][column])][column] = move % 2 + 1
        columns += str(column)
    return columns


if len(sys.argv) == 3:
    choose, count = runpy.run_path(sys.argv[1])["choisir_colonne"], int(sys.argv[2])
    start = time.perf_counter()
    answer = play(choose, count)
    seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "count": count, "answer": answer, "megabytes": None}))
