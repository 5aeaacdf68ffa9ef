// What the manual takes from the code. In any page, the text between `<!-- generated: bots nim -->`
// and `<!-- end -->` is what `BLOCKS.bots('nim')` gives.
import { execFileSync } from 'node:child_process';
import { GAME_PACKAGES } from '@nsi/build/games';
import { localise, type Locale, type Option } from '@nsi/core';
import { exercises } from '@nsi/exercises';
import { games, generators } from '@nsi/games/all';
import { fieldsOf, valuesOf, variantsOf } from './manual-types.ts';

const nsi = (args: string[], input?: string): string =>
  execFileSync(process.execPath, ['packages/cli/bin/nsi.js', ...args, '--lang', 'en'], {
    input,
    encoding: 'utf8',
  });
const code = (text: string): string => `\`${text}\``;
const item = (name: string, text: string): string => `- ${code(name)}${text && `: ${text}`}`;
const list = (items: string[]): string => items.join('\n');

/** What every game exports, and the engine contract describes. */
const SHARED = new Set([
  ...fieldsOf('@nsi/core', 'Engine').map(({ name }) => name),
  ...fieldsOf('@nsi/core', 'GameExtras').map(({ name }) => name),
]);

function options(id: string): string {
  const table = (id in games ? games[id].engine : generators[id]).options;
  return list(
    Object.entries(table as Record<string, Option<unknown>>).map(([name, row]) => {
      const usual = row.default === undefined ? '' : JSON.stringify(row.default);
      const fallback = usual && usual.length < 40 ? `; ${code(usual)} by default` : '';
      const expected = row.expected.en.replace(/^\w/, (letter) => letter.toUpperCase());
      const limits = name === 'seed' ? '' : ` ${expected}${fallback}.`;
      return item(name, `${row.description.en}.${limits}`);
    }),
  );
}

function exported(entry: string, except = new Set<string>()): string[] {
  return valuesOf(entry)
    .filter(({ name }) => !except.has(name))
    .map(({ heading, summary }) => item(heading, summary));
}

function functions(id: string): string {
  return list([
    ...exported(`@nsi/${id}`, id in games ? SHARED : new Set(['title', 'options'])),
    item(`@nsi/${id}/picture`, '`picture` draws it for a screen as data, and `toSvg` as a file.'),
  ]);
}

function data(id: string): string {
  const entry = `@nsi/${id}`;
  const view = fieldsOf(entry, 'View').map(({ name }) => code(name));
  const reasons = variantsOf(entry, 'End', 'reason').map(({ tag }) => code(tag));
  const events = variantsOf(entry, 'Event', 'type').map(({ tag, fields }) =>
    fields.length > 0 ? `${code(tag)} (${fields.join(', ')})` : code(tag),
  );
  return list([
    `- **View**: ${view.join(', ')}.`,
    `- **Events**: ${events.join(', ')}.`,
    `- **Reasons for the end**: ${[...new Set(reasons)].join(', ')}.`,
  ]);
}

function flags(...command: string[]): string {
  const help = nsi([...command, '--help']).split('Global Options')[0];
  return `\`\`\`text\n${help.replace(/^ +-h, --help.*\n/m, '').trim()}\n\`\`\``;
}

function methods(...prefixes: string[]): string {
  const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'system.methods' });
  const { result } = JSON.parse(nsi(['serve'], `${request}\n`)) as {
    result: { name: string; parameters: string[]; summary: string }[];
  };
  return list(
    result
      .filter(({ name }) => prefixes.some((prefix) => name.startsWith(prefix)))
      .map(({ name, parameters, summary }) => item(`${name}(${parameters.join(', ')})`, summary)),
  );
}

function catalogue(language: string): string {
  const locale = language as Locale;
  const number = new Intl.NumberFormat(locale);
  const colon = localise({ fr: ' :', en: ':' }, locale);
  return list(
    Object.values(exercises).map(({ id, title = id, tasks }) => {
      const runs = [...new Set(tasks.map(({ stage = 1 }) => stage))].sort().map((run) => {
        const due = tasks.filter(({ stage = 1 }) => stage === run);
        const names = due.map((task) => `${code(task.id)} (${number.format(task.points)})`);
        return `Run ${run}${colon} ${names.join(', ')}.`;
      });
      const name = typeof title === 'string' ? title : title[locale];
      return `- **${name}**, ${code(id)}. ${runs.join(' ')}`;
    }),
  );
}

function gameLinks(root: string): string {
  const links = GAME_PACKAGES.map(({ id, folder }) => {
    const { title } = id in games ? games[id] : generators[id];
    return `[${title.en}](${root}/${folder}/README.md)`.replace('(./', '(');
  });
  return `${links.join(', ')}.`;
}

const BLOCKS: Record<string, (...words: string[]) => string> = {
  options,
  data,
  functions,
  bots: (id) => list(exported(`@nsi/${id}/bots`)),
  fields: (id, type) =>
    list(fieldsOf(`@nsi/${id}`, type).map(({ name, summary }) => item(name, summary))),
  flags,
  methods,
  catalogue,
  games: gameLinks,
};

/** The page with each of its blocks made anew. */
export function regenerate(page: string): string {
  return page.replace(/<!-- generated: (.*?) -->\n[^]*?<!-- end -->/g, (_, request: string) => {
    const [kind, ...words] = request.split(' ');
    return `<!-- generated: ${request} -->\n\n${BLOCKS[kind](...words)}\n\n<!-- end -->`;
  });
}
