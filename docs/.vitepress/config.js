import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitepress';
import { linkGamePages, writeGamePages } from './games.js';

const read = (page) => readFileSync(new URL(`../${page}.md`, import.meta.url), 'utf8');
const link = (page) => ({
  text: /^# (.*)/.exec(read(page))[1].replaceAll('`', ''),
  link: `/${page}`,
});
const section = (text, pages) => ({ text, items: pages.map(link) });
const games = writeGamePages();
const reference = { text: 'API reference', link: '/reference/index.html', target: '_self' };

export default defineConfig({
  title: '@nsi',
  description: 'Headless game engines and an autograder for French NSI classes',
  outDir: 'dist',
  markdown: {
    config(markdown) {
      linkGamePages(markdown);
      // Vue would take `{{ }}` in inline code for its own.
      const { rules } = markdown.renderer;
      const inline = rules.code_inline;
      rules.code_inline = (...token) => inline(...token).replace('<code', '<code v-pre');
    },
  },
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath === 'performance.md') frontmatter.aside = false; // its table needs the room
  },
  themeConfig: {
    nav: [link('guide-enseignant'), reference],
    search: { provider: 'local' },
    sidebar: [
      section('En français', [
        'guide-enseignant',
        'fr/bureau',
        'fr/exercices',
        'fr/ecrire-un-exercice',
        'fr/doutes',
        'fr/carnet',
        'fr/tournoi',
      ]),
      section('Start', ['developers', 'command-line', 'desk']),
      section('Games', games),
      section('Engines', ['engine', 'writing-a-game', 'solver']),
      section('Grading', [
        'grading',
        'marking',
        'gradebook',
        'library',
        'exercises',
        'writing-an-exercise',
        'javascript-exercise',
        'tournaments',
        'autograders',
        'sandbox',
      ]),
      section('Facts', ['limits', 'performance', 'compatibility']),
    ],
  },
});
