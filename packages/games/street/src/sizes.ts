/** The measurements of a street, in the turtle's units. */
export const SIZES = {
  building: { width: 140, spacing: 170 },
  floor: { height: 60, openingSpacing: 42 },
  window: { width: 30, height: 30, sill: 20 },
  frenchWindow: { width: 30, height: 50 },
  balcony: { width: 36, height: 20, bars: 6 },
  door: { width: 30, height: 50 },
  flatRoof: { width: 150, height: 10 },
  triangularRoof: { width: 160, height: 40 },
  ground: { thickness: 3 },
} as const;
