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

/** `import page from './main?page'`: `main.tsx` and its style sheets, built for a browser. */
declare module '*?page' {
  const page: { readonly script: string; readonly style: string };
  export default page;
}

/** `import style from './document?style'`: `document.css` and the style sheets that it imports. */
declare module '*?style' {
  const style: string;
  export default style;
}

/** `import modules from './pupil.ts?each'`: that module of each folder beside it, by the folder's name. */
declare module '*?each' {
  const modules: Readonly<Record<string, unknown>>;
  export default modules;
}

/** By id, for each exercise of a folder that has one, its `pupil.ts` as a global `catalogue`. */
declare module '*?apart' {
  const scripts: Readonly<Record<string, string>>;
  export default scripts;
}

/** `import text from './entry?global'`: a classic script that declares the exports of `entry.ts` as `nsi`. */
declare module '*?global' {
  const text: string;
  export default text;
}

/** By id, for each game and generator, a classic script that declares it as `nsiGame`. */
declare module '*?each-game' {
  const scripts: Readonly<Record<string, string>>;
  export default scripts;
}

/** By id, what the folders of packages/games export. */
declare module '*?games' {
  export const games: Record<string, object>;
  export const generators: Record<string, object>;
  export const modules: Record<string, object>;
}

/** The same, each behind a function that loads it. */
declare module '*?lazy-games' {
  export const games: Record<string, () => Promise<object>>;
  export const generators: Record<string, () => Promise<object>>;
}

/** `import table from './served?methods'`: by id, what each game and each file there exports. */
declare module '*?methods' {
  export interface Entry {
    readonly name: string;
    readonly parameters: readonly string[];
    /** How many of the first parameters must be given. */
    readonly required: number;
    readonly isConstant: boolean;
    /** Whether it takes a turtle before those parameters. */
    readonly draws: boolean;
    readonly summary: string;
  }
  const table: Readonly<Record<string, readonly Entry[]>>;
  export default table;
}

/** `import notices from 'pyodide?notices'`: that package's, as comments to start a script with. */
declare module '*?notices' {
  const comments: string;
  export default comments;
}

declare module '*.css';
