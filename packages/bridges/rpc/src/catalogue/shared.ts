export const rng = {
  'isSeed(value)': 'Whether a value can seed a game.',
  'parseSeed(text)': 'Reads a seed as a person types it.',
};

export const grid = {
  DIRECTIONS: 'The four ways to line up.',
  SIDES: 'The sides of a cell, in the order of its neighbours.',
  'createGrid(size, value)': 'A grid with this value in every cell.',
  'cellsWhere(grid, value)': 'The cells that hold this value, in reading order.',
  'formatGrid(grid, separator?)': 'One line a row.',
  'parseGrid(text, layout?)': 'One row a line. The layout may give a separator, or keepSpaces.',
  'formatCell(cell)': 'A cell as B7.',
  'parseCell(text)': 'Reads a cell such as B7.',
  'isSameCell(one, other)': 'Whether two cells are the same place.',
  'wrapCell(size, cell)': 'The cell on a grid whose opposite edges meet.',
  'opposite(side)': 'The side that faces this one.',
  'floodFill(grid, start, around?)': 'The cells of the same value that are joined to this one.',
  'collides(grid, cells, empty)': 'Whether a cell is outside the grid, or not empty.',
  'fromScreen(screen, point)': 'The cell that holds a point.',
  'toScreen(screen, cell)': 'The bottom left corner of a cell.',
  'fullRows(grid, empty)': 'The indexes of the rows with no empty cell.',
  'removeFullRows(grid, empty)': 'The grid once its full rows are gone.',
  'isInside(size, cell)': 'Whether a grid of this size has this cell.',
  'longestRun(grid, cell)': 'The length of the longest run of equal values through a cell.',
  'runThrough(grid, cell, direction)': 'The run of equal values through a cell.',
  'neighbour(cell, side)': 'The next cell on one side.',
  'neighbours(size, cell, around?)':
    'The neighbours in the grid; around may set diagonals or wrap.',
  'overlay(grid, cells, value)': 'The grid with a value written in each of the cells.',
  'rotateClockwise(grid)': 'A quarter turn.',
  'transpose(grid)': 'Rows become columns.',
  'sizeOf(grid)': 'How many rows and columns a grid has.',
  'splitLines(text)': 'The lines of a text.',
  'valueAt(grid, cell)': 'The value of a cell, or null outside the grid.',
  'withValue(grid, cell, value)': 'The grid with one cell changed.',
};

export const core = {
  PLAYERS: 'The two players.',
  PLAYER_NAMES: 'What the players are called where a game has no names of its own.',
  'opponent(player)': 'The other player.',
  'keySets(allowed)': 'Every set of these keys.',
  'readKeys(allowed, action)': 'Checks an action that is a set of keys.',
  'parseSave(save)': 'Checks the shape of a save.',
  'replay(game, save)': 'The final state of a save.',
  'run(game, options?, settings?)':
    'Plays a game. The settings are bots (names by seat), seed and maxSteps.',
};

export const cards = {
  RANKS: 'The ranks, rising to the ace.',
  SUITS: 'The suits, in the order of a new deck.',
  'deck(size)': 'A new deck of 32 or 52 cards.',
  'formatCard(card, notation)': 'A card as text.',
  'formatRank(rank, notation)': 'A rank as text.',
  'isCard(value)': 'Whether a value is a card.',
  'requireCard(value)': 'The value if it is a card, else an error.',
  'parseCard(text, notation)': 'Reads a card.',
  'parseCards(text, notation)': 'Reads cards separated by commas or line breaks.',
  'suitSymbol(suit)': 'The symbol of a suit.',
};

export const turtle = {
  NAMED_COLOURS: "Tk's colours, by name.",
  'boundsOf(drawing)': 'The smallest rectangle that holds all the ink.',
  'frames(drawing)': 'The frames that show a drawing being made.',
  'parseColour(colour, mode?)': 'A colour as #rrggbb.',
  'toSvg(drawing, options?)': 'A drawing as an SVG image.',
};
