import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitepress';
import { anchorOf } from './anchor.js';
import { writePackagePages } from './packages.js';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const link = (page) => ({
  text: /^# (.*)/.exec(read(`${page}.md`))[1].replaceAll('`', ''),
  link: `/${page}`,
});
const section = (text, pages, collapsed = false) => ({ text, collapsed, items: pages.map(link) });
const { pages, plugin } = writePackagePages();

export default defineConfig({
  title: '@nsi',
  description: 'Headless game engines and an autograder for French NSI classes',
  outDir: 'dist',
  head: [
    ['style', {}, read('.vitepress/site.css')],
    ['link', { rel: 'icon', href: 'data:,' }],
  ],
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === 'nsi-game' } } },
  markdown: {
    anchor: { slugify: anchorOf },
    config(markdown) {
      markdown.use(plugin);
      // Vue would take `{{ }}` in inline code for its own.
      const { rules } = markdown.renderer;
      const inline = rules.code_inline;
      rules.code_inline = (...token) => inline(...token).replace('<code', '<code v-pre');
    },
  },
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath === 'performance.md') frontmatter.aside = false; // its table needs the room
    const game = /^games\/(.*)\.md$/.exec(relativePath)?.[1];
    if (game) frontmatter.head = [['script', { src: `./nsi-${game}.js`, defer: '' }]];
  },
  themeConfig: {
    nav: [
      { text: 'Games', link: '/' },
      { text: 'Developers', link: '/developers' },
      { text: 'Enseignants', link: '/guide-enseignant' },
      { text: 'Autograders', link: '/autograders' },
      { text: 'API', link: '/reference/index.html', target: '_self' },
    ],
    search: { provider: 'local' },
    sidebar: [
      section('Games', pages.games),
      section('For developers', ['developers', 'engine', 'packages/element', 'writing-a-game']),
      section('Pour l’enseignant', [
        'guide-enseignant',
        'fr/bureau',
        'fr/exercices',
        'fr/ecrire-un-exercice',
        'fr/doutes',
        'fr/carnet',
        'fr/tournoi',
      ]),
      section('For teachers', [
        'desk',
        'exercises',
        'writing-an-exercise',
        'javascript-exercise',
        'grading',
        'gradebook',
        'marking',
        'tournaments',
      ]),
      section('For autograders', ['autograders', 'server', 'library', 'sandbox']),
      section('Reference', ['command-line', 'limits', 'performance', 'compatibility']),
      section('Other packages', [...pages.base, ...pages.bridges, ...pages.classroom], true),
    ],
  },
});
