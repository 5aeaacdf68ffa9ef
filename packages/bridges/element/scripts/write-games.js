// Writes each game's classic script and ES module, beside what the build has just made.
import { mkdirSync, writeFileSync } from 'node:fs';

const { classicScript, gameCode } = await import(new URL('../dist/page.js', import.meta.url).href);

mkdirSync('dist/games', { recursive: true });
for (const [id, code] of Object.entries(gameCode)) {
  const name = JSON.stringify(id);
  // A bundler rewrites functions, so the worker's copy of the game is kept from it as text.
  const source = JSON.stringify(`(()=>{${code};return nsiGame})()`);
  writeFileSync(`dist/nsi-${id}.js`, classicScript(id, code));
  writeFileSync(`dist/games/${id}.d.ts`, 'export {};\n');
  writeFileSync(
    `dist/games/${id}.js`,
    `import { register } from '../index.js';\n${code}\nregister(nsiGame, { id: ${name}, source: ${source} });\n`,
  );
}
