import scripts from '../src?apart';

/**
 * By id, a script that defines one exercise, with no answer, in a global `catalogue`. An exercise
 * that is a Python file has none: its `publicPart` is data.
 */
export const pupilScripts: Readonly<Record<string, string>> = scripts;
