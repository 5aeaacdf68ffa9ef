"""The Game of Life

Each square of a grid is a cell, alive (1) or dead (0), with eight neighbours. At each
generation, they all change at once: a dead cell is born if it has exactly three live neighbours,
and a live cell survives only if it has two or three.

`grille[i][j]` is the cell in row `i` and column `j`. The grid is not always square, and there is
nothing beyond its edges. No function changes the grid that it is given."""

# afficher
"""Prints the grid, with a # for each live cell."""

# creer_grille
"""Returns a grid of dead cells. Changing one square must change no other."""

# population
"""Returns the number of live cells."""

# nombre_voisins
"""Returns the number of live neighbours of `grille[i][j]`, which does not count itself."""

# etat_suivant
"""Returns what becomes, 0 or 1, of a cell with that many live neighbours."""

# generation_suivante
"""Returns a new grid: the next generation."""

# evoluer
"""Returns the grid after `n` generations. `n` may be 0."""

# periode
"""Every grid ends by repeating one cycle of generations, which may not include the first.
Returns the length of that cycle: 1 if the grid ends by standing still."""

# simulation
"""Once your functions are written, call `simulation(PLANEUR)` to watch the glider fly."""
