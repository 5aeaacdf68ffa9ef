// A maze with its solution, and how the algorithms differ.
import { ALGORITHMS, generate, isPerfect, solve, statistics, toText } from '@nsi/maze';

const maze = generate({ rows: 6, columns: 12, seed: 42 });
console.log(toText(maze, { path: solve(maze) }));
console.log('Perfect:', isPerfect(maze)); // => Perfect: true

for (const algorithm of ALGORITHMS) {
  const { deadEnds, cells } = statistics(generate({ rows: 50, columns: 50, seed: 42, algorithm }));
  console.log(`${algorithm}: ${Math.round((100 * deadEnds) / cells)} % dead ends`);
}
