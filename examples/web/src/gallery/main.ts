import type { Text } from '@nsi/core';
import { DEMOS, type DemoId } from '../shared/catalogue';
import { html } from '../shared/dom';
import { header } from '../shared/header';
import { locale, t } from '../shared/language';
import logo from '../shared/logo.svg';
import './gallery.css';

const TITLE = { fr: 'Les jeux de NSI', en: 'The NSI games' };
const INTRODUCTION = {
  fr: 'Dix projets de la spécialité Numérique et sciences informatiques, à jouer, à projeter et à rejouer : la même graine donne toujours la même partie.',
  en: 'Ten projects from French computer science classes, to play, to project and to play again: the same seed always gives the same game.',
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

document.body.classList.add('gallery');
document.body.append(
  header(t(TITLE), html('img', { src: logo, alt: '' }), html('h1', {}, t(TITLE))),
  html('p', {}, t(INTRODUCTION)),
  html('main', {}, ...(Object.keys(DEMOS) as DemoId[]).map(tile)),
);
