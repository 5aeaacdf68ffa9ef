import { join } from 'node:path';
import { games, generators } from '@nsi/games';
import { defineConfig, type Plugin } from 'vite';
import { licences } from './licences.ts';

const root = join(import.meta.dirname, 'src');
const FRAME = 'frame/index.html';
const ids = Object.keys({ ...games, ...generators });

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

/** Every game's page is the frame, which reads the game's name in its address. */
const pages: Plugin = {
  name: 'pages',
  transformIndexHtml: { order: 'pre', handler: complete },
  configureServer({ middlewares }) {
    for (const id of ids) {
      middlewares.use((request, _response, next) => {
        if (request.url?.split('?')[0] === `/${id}/`) request.url = `/${FRAME}`;
        next();
      });
    }
  },
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const { source } = bundle[FRAME] as { source: string };
      Reflect.deleteProperty(bundle, FRAME);
      for (const id of ids) this.emitFile({ type: 'asset', fileName: `${id}/index.html`, source });
    },
  },
};

export default defineConfig({
  root,
  base: './', // relative links, so that the build works from any folder
  appType: 'mpa',
  plugins: [pages, licences(root)],
  worker: { format: 'es', plugins: () => [licences(root)] },
  build: {
    outDir: '../dist',
    emptyOutDir: true,
    rolldownOptions: { input: [join(root, 'index.html'), join(root, FRAME)] },
  },
});
