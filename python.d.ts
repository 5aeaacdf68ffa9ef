/** `import source from './solution.py'` */
declare module '*.py' {
  const source: string;
  export default source;
}

/** `import faults from './faults?python'`: each .py file under a folder, by its path there. */
declare module '*?python' {
  const sources: Readonly<Record<string, string>>;
  export default sources;
}

/** `import text from './entry?bundle'`: `entry.ts` and all that it imports, as one ES module. */
declare module '*?bundle' {
  const text: string;
  export default text;
}
