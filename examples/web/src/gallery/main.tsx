import { renderSvg, type Picture } from '@nsi/core/picture';
import { coverOf } from '@nsi/games';
import { render, type VNode } from 'preact';
import { IDS, loadSubject, now, type Subject } from '../shared/demo';
import { locale, t } from '../shared/language';
import logo from '../shared/logo.svg';
import { Header } from '../shared/parts';
import './gallery.css';

const TITLE = { fr: 'Les jeux de NSI', en: 'The NSI games' };
const INTRODUCTION = {
  fr: 'Des projets de la spécialité Numérique et sciences informatiques, à jouer, à projeter et à rejouer : la même graine donne toujours la même partie.',
  en: 'Projects from French computer science classes, to play, to project and to play again: the same seed always gives the same game.',
};

/** A game in progress, or a generator's finished work. */
function usualCover({ game, generator, table }: Subject): Picture | undefined {
  if (game) return coverOf(game, locale);
  const options = { ...generator?.demo.options, ...('seed' in table && { seed: 'NSI' }) };
  return [...(generator?.film?.(options, { now: now() }) ?? [])].at(-1)?.picture(locale);
}

function tile(subject: Subject): VNode {
  const cover = subject.cover?.() ?? usualCover(subject);
  return (
    <a href={`${subject.id}/?lang=${locale}`} style={{ '--accent': subject.colour }}>
      <div
        class="cover"
        aria-hidden
        style={{ background: cover?.background }}
        dangerouslySetInnerHTML={{ __html: cover ? renderSvg(cover) : '' }}
      />
      <h2>{t(subject.title)}</h2>
      <p>{subject.pitch ? t(subject.pitch) : t(subject.help ?? '').split(/(?<=\.) /)[0]}</p>
    </a>
  );
}

const subjects = await Promise.all(IDS.map(loadSubject));
subjects.sort(({ rank: a = IDS.length }, { rank: b = IDS.length }) => a - b);

function paint(): void {
  render(
    <div class="gallery">
      <Header title={TITLE} paint={paint}>
        <img src={logo} alt="" />
        <h1>{t(TITLE)}</h1>
      </Header>
      <main>
        <p>{t(INTRODUCTION)}</p>
        {subjects.map(tile)}
      </main>
      <footer>
        <a class="licences" href="licences.txt">
          Licences
        </a>
      </footer>
    </div>,
    document.body,
  );
}

paint();
