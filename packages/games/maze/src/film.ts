import type { Shot } from '@nsi/core';
import { initialMaze, steps } from './generate';
import type { Options } from './options';
import { picture, type Floor, type View } from './picture';
import { solve } from './solve';
import { statistics } from './statistics';
import { applyStep, type Step } from './step';

const BUILDING = { fr: 'Le labyrinthe se construit…', en: 'The maze is being built…' };
const BUILT = {
  fr: 'Le labyrinthe est prêt. « Lecture » en montre la solution.',
  en: 'The maze is ready. "Play" shows its solution.',
};
const SOLVING = { fr: "De l'entrée à la sortie…", en: 'From the entrance to the exit…' };

function markFloors(floors: Floor[][], { type, from, to }: Step): void {
  if (type === 'went-back') floors[from.row][from.column] = 'done';
  else {
    for (const { row, column } of [from, to]) {
      const isUndug = floors[row][column] === 'rock' || floors[row][column] === 'walked';
      if (isUndug) floors[row][column] = type === 'closed' ? 'done' : type;
    }
  }
}

/** The maze is built one step a shot, then its shortest path is followed one cell a shot. */
export function* film(options: Options): Generator<Shot, void> {
  let maze = initialMaze(options);
  const showing = (more: () => Partial<View>): Pick<Shot, 'picture'> => ({
    picture: (locale) => picture({ ...maze, ...more() }, { locale }),
  });
  const floor = options.algorithm === 'division' ? 'done' : 'rock';
  const floors = maze.passages.map(() => new Array<Floor>(maze.columns).fill(floor));
  for (const step of steps(options)) {
    maze = applyStep(maze, step);
    markFloors(floors, step);
    yield { ...showing(() => ({ floors, path: [step.to] })), caption: BUILDING };
  }
  yield { ...showing(() => ({})), caption: BUILT, isStop: true };

  const path = solve(maze) ?? [];
  for (let length = 1; length < path.length; length++) {
    yield { ...showing(() => ({ path: path.slice(0, length) })), caption: SOLVING };
  }
  const { deadEnds, cells } = statistics(maze);
  const caption = {
    fr: `Cases du plus court chemin : ${path.length} sur ${cells}. Impasses : ${deadEnds}.`,
    en: `Cells on the shortest path: ${path.length} of ${cells}. Dead ends: ${deadEnds}.`,
  };
  yield { ...showing(() => ({ path })), caption };
}
