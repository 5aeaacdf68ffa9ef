/** Which cells are connected: disjoint sets, with union by size and path halving (Tarjan, 1975). */
export class Groups {
  /** A cell's parent, or minus the size of its group if it leads one. */
  private readonly parents: Int32Array;

  constructor(cells: number) {
    this.parents = new Int32Array(cells).fill(-1);
  }

  leaderOf(cell: number): number {
    const { parents } = this;
    while (parents[cell] >= 0) {
      const grandparent = parents[parents[cell]];
      if (grandparent >= 0) parents[cell] = grandparent;
      cell = parents[cell];
    }
    return cell;
  }

  /** Joins the groups of two cells. False if they were already one. */
  join(first: number, second: number): boolean {
    const { parents } = this;
    const one = this.leaderOf(first);
    const other = this.leaderOf(second);
    if (one === other) return false;
    const larger = parents[one] < parents[other] ? one : other;
    const smaller = larger === one ? other : one;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }
}
