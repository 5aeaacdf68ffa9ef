export const MEGABYTE = 1_000_000;

/** Sizes are in bytes, once inflated. Each is checked before anything is read. */
export const LIMITS = {
  classZip: 2000 * MEGABYTE,
  entries: 50_000,
  copies: 2000,
  folderDepth: 40,
  source: MEGABYTE,
  notebook: 30 * MEGABYTE,
  innerZip: 50 * MEGABYTE,
  zipDepth: 3,
  copySize: 100 * MEGABYTE,
  copyFiles: 200,
  dataFile: MEGABYTE,
  copyData: 5 * MEGABYTE,
};
