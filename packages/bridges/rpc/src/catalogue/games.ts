const engine = {
  'init(options?)': 'The state in which a game starts.',
  'step(state, action)': 'The state after an action, and the events on the way.',
  'legalActions(state)': 'Every action that can be played.',
  'outcome(state)': 'How the game ended, or null.',
  'toPlay(state)': 'The players whose turn it is.',
  'view(state, player?)': 'What a player may know; a spectator by default.',
  'toText(view, locale?)': 'A view as text.',
  'narrate(event, locale?)': 'An event as a sentence.',
};
const turnBased = { ...engine, 'parseAction(text)': 'Reads a move as a person types it.' };
const realTime = { ...engine, TICKS_PER_SECOND: 'How many steps make a second.' };

export const bataille = {
  ...engine,
  'analyse(options)': 'How a game ends, without stepping through it.',
  'compareCards(first, second)': '1 if the first card wins, -1 if it loses, 0 for a tie.',
  'toFixedArray(pile, length?)': 'A pile padded to a fixed length, with the index of its top.',
  'fromFixedArray(array)': 'The pile that a fixed array holds.',
};

export const cardRow = {
  ...turnBased,
  'bestMargin(values)': "The mover's final lead on these values, under perfect play.",
  'cardValue(card)': 'From 1 for an ace to 13 for a king.',
  'drawRow(options?)': 'The row that the options give or deal.',
  'formatRow(row, locale?)': 'Cards on one line.',
  'leader(scores)': 'The player who is ahead, or null.',
  'takeCard(row, side)': 'The card at one end, and the row without it.',
  'totalValue(cards)': 'What some cards are worth together.',
};

export const connect4 = {
  ...turnBased,
  'formatBoard(board, layout?)': 'The board under its column numbers.',
  'parseBoard(text)': 'Reads a board.',
  'fromMoves(moves, options?)': 'The state after moves such as 4453, with columns from 1.',
  'isAligned(board, cell, direction, connect?)': 'Whether a disc is in a line in this direction.',
  'landingRow(board, column)': 'The row where a disc comes to rest, or -1 in a full column.',
  'winningCells(board, connect?)': 'Every disc that is part of a line.',
  'solve(state)': "The mover's exact score: above 0 a win, 0 a draw, below 0 a loss.",
  'analyse(state)': "The mover's score after each column, or null where it is full.",
  'bestMoves(state)': 'The columns that keep the score.',
  'forecast(state, score)': 'A score as a result and a number of moves.',
  'review(save)': 'Judges every move of a save.',
};

export const mastermind = {
  ...turnBased,
  STRATEGIES: 'The ways to choose a guess.',
  'allCodes(options?)': 'Every code that could be the secret.',
  'answerMatrix(board)': 'A row of answers for each try: 0 black, 1 white, -1 none.',
  'codeMatrix(board)': 'A row for each try, then the secret.',
  'breakCode(secret, options?)': 'The guesses that a strategy plays against a secret.',
  'feedback(secret, guess)': 'The black and white pegs that answer a guess.',
  'firstContradiction(history, guess)': 'The index of the first answer that rules it out, or -1.',
  'formatCode(code)': 'A code as people write it, with colours from 1.',
  'parseCode(text, options?)': 'Reads a code, with colours from 1.',
  'isCode(value, options?)': 'Whether a value could be the secret.',
  'nextGuess(history, options?)': 'What a strategy plays after a history.',
  'possibleCodes(history, options?)': 'The codes that can still be the secret.',
};

export const tetris = {
  ...realTime,
  COLOURS: 'The red, green and blue of each piece.',
  COLUMNS: 'The width of the grid.',
  ROWS: 'The height of the visible grid.',
  KEYS: 'Every key that an action may hold.',
  KINDS: 'The seven pieces.',
  SCREEN: 'Where the exam draws the grid.',
  SHAPES: 'Each piece in its square box.',
  WINDOW: "The exam's window, in pixels.",
  'clearLines(board)': 'The board without its full rows, and which they were.',
  'collides(board, cells)': 'Whether a cell is in a wall, the floor or a block.',
  'formatBoard(board)': 'One line a row.',
  'parseBoard(text)': 'Reads the bottom rows of a board.',
  'fromScreen(screen, point)': 'The cell that holds a point.',
  'toScreen(screen, cell)': 'The bottom left corner of a cell.',
  'perft(queue)': 'How many ways there are to place a queue of pieces.',
  'place(board, piece)': 'Locks a piece, and clears the lines that it fills.',
  'placements(board, kind, settings?)': 'Every place that a piece can reach.',
  'playStraightDrops(settings)': 'One game of the BCTS bot, as research papers measure it.',
  'rotateClockwise(grid)': 'A quarter turn.',
  'shapeCells(shape, corner?)': 'The cells that a shape fills.',
};

export const tetrisTurns = engine;

export const pong = {
  ...realTime,
  'legalMoves(state, player)': 'What one player may put in the action.',
  'bounce(y, dy, limit)': 'One move between walls at 0 and the limit.',
  'movePaddle(y, move, speed, limit)': 'Where the top of a paddle is after a move.',
  'reboundAngle(offset, reach)': 'The angle at which the ball leaves a paddle.',
  'velocity(speed, angle)': "A tick's move to the right at this speed and angle.",
};

export const platformer = {
  ...realTime,
  CELL: 'What one character of a map covers, in tenths of a pixel.',
  STAGE: "The stage's size, in tenths of a pixel.",
  LEVELS: 'The maps played by default.',
  'jumpHeights()': "The hero's height after each tick of a jump.",
  'parseLevel(text)': 'Reads a text map.',
  'touches(first, second)': 'Whether two boxes overlap.',
};
