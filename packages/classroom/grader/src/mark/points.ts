export const OUT_OF = 20;

type Weights = readonly { readonly points: number }[];

export const totalOf = (weights: Weights): number =>
  weights.reduce((sum, { points }) => sum + points, 0);

/** Each one's share of `outOf`, in hundredths that add up exactly. */
export function hundredthsOf(weights: Weights, outOf: number): number[] {
  const upTo = (count: number): number =>
    Math.round((100 * outOf * totalOf(weights.slice(0, count))) / (totalOf(weights) || 1));
  return weights.map((_, at) => upTo(at + 1) - upTo(at));
}

/** Rounded once, so that 6.5 of 9 is 14.44 whichever tasks earned it. */
export function markOf(tasks: Weights, passed: Weights): number {
  return Math.round((100 * OUT_OF * totalOf(passed)) / totalOf(tasks)) / 100;
}
