// What a pupil reads about a task that failed.
import type { Counterexample, TaskReport } from '../report';
import { markup, type Markup } from './markup';
import { figure } from './page';
import type { Words } from './words';

/** `line` is the anchor of the faulty line, on a page that shows the code. */
export function fault(
  task: TaskReport,
  anchor: string,
  line: string | false,
  words: Words,
): Markup {
  const { id, location, message, mistake, drawing, counterexample } = task;
  const place = location && words.place(location.file, location.line);
  return markup`<article id="${anchor}">
<h3><code>${id}</code> <span class="quiet">${place && line ? markup`<a href="#${line}">${place}</a>` : place}</span></h3>
<p>${message} ${mistake && markup`<strong>${words.labelled(words.mistake, mistake.name)}</strong>`}</p>
${drawing && figure(drawing)}
${counterexample && example(counterexample, words)}
</article>\n`;
}

function example(counterexample: Counterexample, words: Words): Markup {
  const { picture, call, expected, got, output, assertion } = counterexample;
  const isTall = expected.includes('\n') && got.includes('\n');
  // A browser drops the newline that follows <pre>, so a value that starts with one keeps it.
  const field = (label: string, value: string, style = ''): Markup =>
    markup`<dt>${label}</dt><dd><pre class="${style}">\n${value}</pre></dd>`;
  return markup`<h4 class="on-screen">${words.example}</h4>
<div class="example">
${picture !== undefined && markup`<pre>\n${picture}</pre>`}
<dl class="${isTall ? 'abreast' : ''}">
${field(words.call, call)}
${field(words.expected, expected, 'expected')}
${field(words.got, got, 'got')}
${output !== undefined && output.trim() !== got.trim() && field(words.printed, output)}
</dl>
</div>
${assertion !== undefined && markup`<div class="code"><h4>${words.paste}</h4><pre>\n${assertion}</pre></div>`}`;
}
