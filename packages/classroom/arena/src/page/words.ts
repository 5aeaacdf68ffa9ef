const list = (columns: readonly number[], or: string): string =>
  columns.join(', ').replace(/, (?=\d+$)/, ` ${or} `);

const en = {
  title: (game: string) => `Tournament: ${game}`,
  summary: (bots: number, games: number, rounds: number | null) =>
    `${bots} bots · ${games} game${games > 1 ? 's' : ''} · ${rounds ? `${rounds} Swiss rounds` : 'all against all'}`,
  number: (value: number) => String(value),
  points: (value: number) => `${value} point${value === 1 ? '' : 's'}`,
  percent: (value: number) => `${value}%`,
  judged: (best: number, all: number) => `${best} of ${all} moves judged`,
  standings: 'Standings',
  columns: ['Rank', 'Bot', 'Points', 'Wins', 'Draws', 'Losses', 'Forfeits'],
  bestMoves: 'Best moves',
  crossTable: 'Cross table',
  crossHelp:
    'The points that the bot of each row took from each opponent. Click to watch the games.',
  encounter: (index: number) => `Match ${index}`,
  against: (one: string, other: string) => `${one} against ${other}`,
  forfeits: 'Forfeits',
  forfeitCount: (count: number) => `${count} forfeit${count > 1 ? 's' : ''}`,
  reasons: {
    illegal: 'illegal move',
    exception: 'error',
    timeout: 'too slow',
    memory: 'out of memory',
  },
  watch: 'Watch the game',
  unranked: 'Not ranked',
  notes: 'Worth knowing',
  method: (seed: string) => `A win is 1 point, a draw ½. Seed: ${seed}.`,
  swissMethod: 'Bots on equal points are ranked by the points of the opponents that they met.',
  solverMethod: (share: number) =>
    `A best move wins as soon, or loses as late, as can be. The solver judged ${share}% of the bots’ moves.`,
  game: (index: number) => `Game ${index}`,
  start: 'The game begins.',
  drawn: 'Drawn by lot.',
  best: 'A best move.',
  losing: (better: readonly number[]) =>
    `The move that lost.${better.length > 0 ? ` Column ${list(better, 'or')} would have held.` : ''}`,
  wins: (name: string) => `${name} wins.`,
  draw: 'A draw.',
  endless: 'A draw: the game would not end.',
  forfeited: (name: string) => `${name} forfeits.`,
  controls: {
    first: 'Start',
    back: 'Previous move',
    play: 'Play or pause',
    next: 'Next move',
    last: 'End',
  },
  move: 'Move',
  toLosing: 'The move that lost',
  close: 'Close',
};

const comma = (value: number): string => String(value).replace('.', ',');

const fr: typeof en = {
  title: (game) => `Tournoi\u00a0: ${game}`,
  summary: (bots, games, rounds) =>
    `${bots} robots · ${games} partie${games > 1 ? 's' : ''} · ${rounds ? `${rounds} rondes suisses` : 'tous contre tous'}`,
  number: comma,
  points: (value) => `${comma(value)} point${value >= 2 ? 's' : ''}`,
  percent: (value) => `${value}\u00a0%`,
  judged: (best, all) => `${best} sur ${all} coups jugés`,
  standings: 'Classement',
  columns: ['Rang', 'Robot', 'Points', 'Victoires', 'Nuls', 'Défaites', 'Forfaits'],
  bestMoves: 'Meilleurs coups',
  crossTable: 'Tableau des rencontres',
  crossHelp:
    'Les points que le robot de chaque ligne a pris à chaque adversaire. Cliquez pour revoir les parties.',
  encounter: (index) => `Rencontre ${index}`,
  against: (one, other) => `${one} contre ${other}`,
  forfeits: 'Forfaits',
  forfeitCount: (count) => `${count} forfait${count > 1 ? 's' : ''}`,
  reasons: {
    illegal: 'coup interdit',
    exception: 'erreur',
    timeout: 'trop lent',
    memory: 'mémoire épuisée',
  },
  watch: 'Revoir la partie',
  unranked: 'Non classés',
  notes: 'À savoir',
  method: (seed) => `Une victoire vaut 1 point, un nul ½. Graine\u00a0: ${seed}.`,
  swissMethod: 'À égalité de points, on compare les points des adversaires rencontrés.',
  solverMethod: (share) =>
    `Un meilleur coup gagne le plus tôt, ou perd le plus tard, possible. Le solveur a jugé ${share}\u00a0% des coups des robots.`,
  game: (index) => `Partie ${index}`,
  start: 'Début de la partie.',
  drawn: 'Coup tiré au sort.',
  best: 'Un meilleur coup.',
  losing: (better) =>
    `C’est le coup perdant.${better.length > 0 ? ` Il fallait jouer en colonne ${list(better, 'ou')}.` : ''}`,
  wins: (name) => `${name} gagne.`,
  draw: 'Match nul.',
  endless: 'Match nul\u00a0: la partie n’en finissait pas.',
  forfeited: (name) => `${name} perd par forfait.`,
  controls: {
    first: 'Début',
    back: 'Coup précédent',
    play: 'Lecture ou pause',
    next: 'Coup suivant',
    last: 'Fin',
  },
  move: 'Coup',
  toLosing: 'Le coup perdant',
  close: 'Fermer',
};

export const WORDS = { fr, en };
export type Words = typeof en;
