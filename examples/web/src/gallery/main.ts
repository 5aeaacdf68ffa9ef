import type { Text } from '@nsi/core';
import { games, generators } from '@nsi/games';
import { DEMOS, type DemoId } from '../shared/catalogue';
import { html } from '../shared/dom';
import { header } from '../shared/header';
import { locale, t } from '../shared/language';
import logo from '../shared/logo.svg';
import './gallery.css';

const TITLE = { fr: 'Les jeux de NSI', en: 'The NSI games' };
const INTRODUCTION = {
  fr: 'Des projets de la spécialité Numérique et sciences informatiques, à jouer, à projeter et à rejouer : la même graine donne toujours la même partie.',
  en: 'Projects from French computer science classes, to play, to project and to play again: the same seed always gives the same game.',
};

// Each picture is a real position, drawn by the same code as its page.
const tiles = import.meta.glob<{ title: Text; picture: () => Element }>('../*/picture.ts', {
  eager: true,
});

function tile(id: DemoId): HTMLElement {
  const { colour, pitch } = DEMOS[id];
  const { title, picture } = tiles[`../${id}/picture.ts`];
  return html(
    'a',
    { href: `${id}/?lang=${locale}`, style: `--accent: ${colour}` },
    html('div', { class: `stage ${id}`, inert: true }, picture()),
    html('h2', {}, t(title)),
    html('p', {}, t(pitch)),
  );
}

/** What has no page here yet is shown with the command that runs it. */
async function plainTile(id: string): Promise<HTMLElement> {
  const [verb, load] = id in games ? ['play', games[id]] : ['draw', generators[id]];
  const { title } = await load();
  const command = html('code', {}, `nsi ${verb} ${id}`);
  return html('section', {}, html('h2', {}, t(title)), html('p', {}, command));
}

const withPage = Object.keys(DEMOS) as DemoId[];
// A variant, such as `tetris-turns`, has no tile of its own.
const withoutPage = Object.keys({ ...games, ...generators }).filter(
  (id) => !withPage.some((demo) => `${id}-`.startsWith(`${demo}-`)),
);
const main = html('main', {}, ...withPage.map(tile));
void Promise.all(withoutPage.map(plainTile)).then((plain) => main.append(...plain));

document.body.classList.add('gallery');
document.body.append(
  header(t(TITLE), html('img', { src: logo, alt: '' }), html('h1', {}, t(TITLE))),
  html('p', {}, t(INTRODUCTION)),
  main,
);
