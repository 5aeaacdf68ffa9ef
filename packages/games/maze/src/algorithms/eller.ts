// M. Eller's algorithm (1982), as told by J. Buck, Mazes for Programmers (2015).
import type { Random } from '@nsi/rng';
import { Coin } from '../coin';
import { DOWN, RIGHT, type Move, type Site } from '../site';

/**
 * Row by row: joins at random some neighbours that are not yet connected, and digs down at least
 * once from each connected group. The last row joins all that is left.
 */
export function* eller(site: Site, random: Random): Generator<Move> {
  const coin = new Coin(random);
  const groups = new Rings(site.columns);
  for (let row = 0; row < site.rows; row++) {
    const isLastRow = row === site.rows - 1;
    for (let column = 0; column < site.columns; column++) {
      const cell = site.at(row, column);
      if (groups.canJoinRight(column) && (isLastRow || coin.toss())) {
        groups.joinRight(column);
        yield site.open(cell, RIGHT);
      }
      if (isLastRow) continue;
      if (groups.isAlone(column) || coin.toss()) yield site.open(cell, DOWN);
      else groups.leave(column);
    }
  }
}

/**
 * The groups of one row, each a ring of its columns from left to right. Passages cannot cross,
 * so two neighbours are in one group exactly when one follows the other in its ring.
 */
class Rings {
  private readonly next: Int32Array;
  private readonly previous: Int32Array;

  constructor(columns: number) {
    this.next = new Int32Array(columns).map((_, column) => column);
    this.previous = this.next.slice();
  }

  isAlone(column: number): boolean {
    return this.next[column] === column;
  }

  canJoinRight(column: number): boolean {
    return column + 1 < this.next.length && this.next[column] !== column + 1;
  }

  joinRight(column: number): void {
    this.link(this.previous[column + 1], this.next[column]);
    this.link(column, column + 1);
  }

  leave(column: number): void {
    this.link(this.previous[column], this.next[column]);
    this.link(column, column);
  }

  private link(first: number, second: number): void {
    this.next[first] = second;
    this.previous[second] = first;
  }
}
