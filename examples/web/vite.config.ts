import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';

const root = join(import.meta.dirname, 'src');

/** The gallery, and every folder that has an `index.html`. */
const pages = ['', ...readdirSync(root)]
  .map((folder) => join(root, folder, 'index.html'))
  .filter((file) => existsSync(file));

/** An `index.html` holds only its title and its script. */
const complete = (head: string): string => `<!doctype html>
<html lang="fr">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<link rel="icon" href="/shared/logo.svg" />
<link rel="stylesheet" href="/shared/theme.css" />
${head}</head>
<body></body>
</html>
`;

export default defineConfig({
  root,
  base: './', // relative links, so that the build works from any folder
  appType: 'mpa',
  plugins: [{ name: 'complete-page', transformIndexHtml: { order: 'pre', handler: complete } }],
  build: { outDir: '../dist', emptyOutDir: true, rolldownOptions: { input: pages } },
});
