import { h } from 'preact';
import { expect, test } from 'vitest';
import { htmlPage, Pre } from '.';

const TEXT = '</title></script><!--<img src=x>';
const page = (more) => htmlPage({ title: TEXT, locale: 'fr', body: TEXT, ...more });

test('a page is in the theme, keeps text as text, and may run no script', () => {
  expect(page()).toContain('--ink:');
  expect(page()).toContain("default-src 'none'");
  expect(page()).not.toMatch(/<img|<!--|<script|script-src/);
});

test('a script gets its data whole, and workers only with packed files', () => {
  const scripted = page({ script: 'run()', data: { TEXT } });
  expect(JSON.parse(/id="data">(.*?)<\/script>/s.exec(scripted)[1])).toEqual({ TEXT });
  expect(scripted).not.toMatch(/<img|<!--|worker-src/);
  expect(page({ script: 'run()', packed: { a: 'AA==' } })).toMatch(/worker-src.*"a">AA==</s);
});

test('a newline that starts a text is not left where a browser drops it', () => {
  expect(page({ body: h(Pre, { text: '\nx' }) })).toContain('<pre><code>\nx');
});

test('a page shows once each licence of its script and of those that it carries', () => {
  const notice = (name) => `/*! Licence: ${name} 1.0.0 (MIT)\n\n<${name}>\n*/\n`;
  const html = page({ script: `${notice('b')}run()`, carried: [notice('a') + notice('b')] });
  expect(html.match(/(?<=<pre lang="en">)\w/g)).toEqual(['a', 'b']);
  expect(html).toContain('&lt;a>');
  expect(page({ script: 'run()' })).not.toContain('<details');
});
