"""Judges a pupil's Connect Four move by move: python autograder.py puissance4.py"""

import runpy
import sys

from nsi import Match, connect4

pupil = runpy.run_path(sys.argv[1])

for seed in range(20):
    match, grille = Match(connect4, {}), pupil["genere_grille"]()
    while match.outcome is None:
        [player] = match.to_play
        column = match.bot_move("random", seed=seed)
        match.play(column)
        pupil["joue"](grille, column, player)
        board, has_won = match.state["board"], match.state["winner"] == player
        if grille != board:
            sys.exit(f"joue(grille, {column}, {player}) should give:\n{match.to_text()}")
        if pupil["a_gagne"](grille, player) != has_won:
            sys.exit(f"a_gagne(grille, {player}) should be {has_won} on:\n{match.to_text()}")

print("20 games, every move right")
