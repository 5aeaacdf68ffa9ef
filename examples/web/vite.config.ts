import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const root = join(import.meta.dirname, 'src');

/** The gallery, and every folder that has an `index.html`. */
const pages = ['', ...readdirSync(root)]
  .map((folder) => join(root, folder, 'index.html'))
  .filter((file) => existsSync(file));

const HEAD = `
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="/shared/logo.svg" />
    <link rel="stylesheet" href="/shared/theme.css" />`;

const commonHead: Plugin = {
  name: 'common-head',
  transformIndexHtml: { order: 'pre', handler: (page) => page.replace('<head>', `<head>${HEAD}`) },
};

export default defineConfig({
  root,
  base: './', // relative links, so that the build works from any folder
  appType: 'mpa',
  plugins: [commonHead],
  build: { outDir: '../dist', emptyOutDir: true, rolldownOptions: { input: pages } },
});
