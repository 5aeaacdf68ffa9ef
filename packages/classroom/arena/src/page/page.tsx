import { localise, type Engine, type Locale } from '@nsi/core';
import { htmlPage, List, Pre, Section } from '@nsi/pages';
import type { VNode } from 'preact';
import screen from '../../screen/main?page';
import type { Progress } from '../progress';
import type { Remark, Tournament } from '../result';
import { reviewGames } from '../review';
import { pack } from './data';
import { Player } from './player';
import { nameIn, replaysOf } from './replays';
import { crossTable, podium, standingsTable, verdictsOf, type Verdicts } from './tables';
import { WORDS, type Words } from './words';

/** How to write a tournament's page. */
export interface PageOptions {
  readonly locale?: Locale;
  readonly signal?: AbortSignal;
  /** Called as the solver goes over Connect Four games. */
  readonly onProgress?: (progress: Progress) => void;
}

/** One HTML file that loads nothing: the standings, the cross table and every game's replay. */
export async function tournamentPage(
  engine: Engine,
  tournament: Tournament,
  options: PageOptions = {},
): Promise<string> {
  const locale = localise({ fr: 'fr', en: 'en' } as const, options.locale);
  const words = WORDS[locale];
  const { standings, games, rounds, unranked, notes } = tournament;
  const reviews = await reviewGames(engine, games, options);
  const verdicts = reviews && verdictsOf(tournament, reviews);
  const title = words.title(nameIn(engine.title, locale) ?? engine.id);
  const data = await pack(await replaysOf(engine, games, reviews, locale));
  const remarks = (list: readonly Remark[]): VNode | false =>
    list.length > 0 && (
      <List items={list.map(({ name, text }) => [<strong>{name}</strong>, ` — ${text[locale]}`])} />
    );
  const body = (
    <>
      <header>
        <h1>{title}</h1>
        <p>{words.summary(standings.length, games.length, rounds)}</p>
      </header>
      <main>
        {podium(tournament, words)}
        <Section title={words.standings}>{standingsTable(tournament, verdicts, words)}</Section>
        <Section title={words.crossTable}>
          <p>{words.crossHelp}</p>
          {crossTable(tournament, words)}
        </Section>
        <Section title={words.forfeits}>{forfeits(tournament, locale)}</Section>
        <Section title={words.unranked}>{remarks(unranked)}</Section>
        <Section title={words.notes}>{remarks(notes)}</Section>
      </main>
      <footer>{method(tournament, verdicts, words)}</footer>
      <Player words={words} />
    </>
  );
  return htmlPage({ ...screen, generator: '@nsi/arena', title, locale, body, data });
}

/** By bot, and folded: the page is for the whole class, and each pupil opens her own. */
function forfeits({ standings, games }: Tournament, locale: Locale): VNode[] {
  const words = WORDS[locale];
  return standings
    .filter((standing) => standing.forfeits > 0)
    .map(({ name, forfeits: count }) => {
      const own = games.flatMap(({ players, forfeit }, index) =>
        forfeit?.name === name ? { ...forfeit, players, index } : [],
      );
      const reasons = [...new Set(own.map(({ reason }) => words.reasons[reason]))].join(', ');
      const cases = own.map(({ players, text, position, index }) => (
        <article>
          <div>
            <h3>{words.against(...players)}</h3>
            <p class="fault">{text[locale]}</p>
            <button data-games={index} data-end>
              {words.watch}
            </button>
          </div>
          <Pre text={position[locale]} />
        </article>
      ));
      return (
        <details>
          <summary>
            <strong>{name}</strong> — {words.forfeitCount(count)} ({reasons})
          </summary>
          {cases}
        </details>
      );
    });
}

function method({ seed, rounds }: Tournament, verdicts: Verdicts | null, words: Words): string {
  const all = [...(verdicts?.values() ?? [])].flat();
  const judged = all.filter((verdict) => verdict !== null).length;
  return [
    words.method(String(seed)),
    ...(rounds === null ? [] : [words.swissMethod]),
    ...(all.length > 0 ? [words.solverMethod(Math.floor((100 * judged) / all.length))] : []),
  ].join(' ');
}
