"""Tetris: the game

A `Grille` serves for the well and for the falling piece, the tetromino. Its bottom left corner
is at the point `(x, y)` of the window, where `y` grows upward, but its row 0 is the top one. A
free cell is `None`, and a taken one holds a `Bloc`. Only the taken cells of a tetromino count:
the others may stick out of the well.

The examples use `situation`, `dessin` and `occupees`, which are given. Once all is written, call
`jouer()`."""

# key
"""The codes of the keys, which are pyglet’s."""

# Bloc
"""Stands for a pyglet rectangle. Only its colour is used here."""

# rotation
"""A new matrix, turned a quarter of a turn clockwise."""

# remplir
"""Takes the cells marked `#`. The last of the given rows is the bottom one."""

# dessin
"""Each row as text: `.` for a free cell, `#` for a taken one."""

# situation
"""A game whose tetromino has this shape, and its bottom left corner in this cell.
`fond` draws the bottom of the well."""

# occupees
"""The cells of the well that the tetromino covers."""

# Grille.lc_vers_xy
"""The bottom left corner of a cell."""

# Grille.xy_vers_lc
"""The row and the column of a point, even outside the grid."""

# Grille.rotation
"""Turns the cells of a square grid."""

# Grille.supprime_lignes
"""Removes the full rows. Those above come down."""

# Grille.déplace
"""Moves the whole grid `dl` cells down and `dc` cells to the right. Its attribute
`cases` does not change."""

# I
"""The piece I: a grid whose corner is at `(x, y)`, and whose `cases` has this shape.
Call the constructor of `Grille`, then `remplir`."""

# O
"""The piece O: a grid whose corner is at `(x, y)`, and whose `cases` has this shape."""

# T
"""The piece T: a grid whose corner is at `(x, y)`, and whose `cases` has this shape."""

# L
"""The piece L: a grid whose corner is at `(x, y)`, and whose `cases` has this shape."""

# J
"""The piece J: a grid whose corner is at `(x, y)`, and whose `cases` has this shape."""

# S
"""The piece S: a grid whose corner is at `(x, y)`, and whose `cases` has this shape."""

# Z
"""The piece Z: a grid whose corner is at `(x, y)`, and whose `cases` has this shape."""

# Tetris.nouveau_tetromino
"""Puts in `tetromino` a new piece, drawn at random among the seven. Its bottom left
corner is in the cell (2, 3) of `grille`. Remember to import `random`."""

# Tetris.tetromino_vers_grille
"""Returns the row and the column, in the well, of the tetromino’s cell `(i, j)`."""

# Tetris.déplacement_bas
"""Tells whether the tetromino can go down one cell, without leaving the well or
covering a taken cell. Nothing moves."""

# Tetris.déplacement_gauche
"""Tells likewise whether it can go one cell to the left."""

# Tetris.déplacement_droite
"""Tells likewise whether it can go one cell to the right."""

# Tetris.rotation
"""Tells whether the tetromino, once turned, would cover only free cells of the well.
Nothing turns."""

# Tetris.update
"""Adds `dt` seconds to `accumulateur`. If the tetromino can go down, it goes down one
cell when `accumulateur * vitesse` reaches 1. If not, it locks when `accumulateur` reaches
0.5: its blocks go into `grille`, the full rows vanish, and a new `tetromino` comes. Each
of these two actions sets `accumulateur` back to 0."""

# Tetris.on_key_press
"""`key.LEFT` and `key.RIGHT` shift the tetromino by one cell, `key.UP` turns it, and
`key.SPACE` drops it as low as it can go, without locking it. An action that succeeds sets
`accumulateur` to 0; an impossible one changes nothing. `key.DOWN` sets `vitesse` to 20."""

# Tetris.on_key_release
"""Releasing `key.DOWN` sets `vitesse` back to 1. The other keys do nothing."""

# jouer
"""Opens a window, and plays until a piece has no room to come in."""

# les secondes écoulées depuis la dernière action
"""the seconds since the last action"""

# en cases par seconde
"""in cells a second"""
