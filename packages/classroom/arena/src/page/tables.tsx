import * as connect4 from '@nsi/connect4';
import { Table } from '@nsi/pages';
import type { ComponentChildren, VNode } from 'preact';
import { statesOf } from '../openings';
import type { Tournament } from '../result';
import type { Review } from '../review';
import { pointsIn, sum } from '../standings';
import type { Words } from './words';

/** For each bot, the solver's verdict on every move that it chose. */
export type Verdicts = ReadonlyMap<string, readonly (boolean | null)[]>;

export function verdictsOf({ standings, games }: Tournament, reviews: readonly Review[]): Verdicts {
  const verdicts = new Map(standings.map(({ name }) => [name, [] as (boolean | null)[]]));
  for (const [index, { players, opening, save }] of games.entries()) {
    const states = statesOf(connect4, save) as connect4.State[];
    for (let move = opening; move < save.actions.length; move++) {
      verdicts.get(players[states[move].turn - 1])?.push(reviews[index].isBest[move]);
    }
  }
  return verdicts;
}

export function podium({ standings }: Tournament, words: Words): VNode {
  const steps = [...new Set(standings.map(({ rank }) => rank))].filter((rank) => rank <= 3);
  return (
    <ol class="podium">
      {steps.map((step) => {
        const level = standings.filter(({ rank }) => rank === step);
        const names = level.map(({ name }) => <strong>{name}</strong>);
        return (
          <li class={`step-${step}`}>
            {names}
            <div>
              <b>{step}</b>
              {words.points(level[0].points)}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

export function standingsTable(
  { standings }: Tournament,
  verdicts: Verdicts | null,
  words: Words,
): VNode {
  const share = (name: string): VNode => {
    const judged = (verdicts?.get(name) ?? []).filter((verdict) => verdict !== null);
    if (judged.length === 0) return <td>–</td>;
    const best = judged.filter(Boolean).length;
    const percent = Math.round((100 * best) / judged.length);
    return (
      <td title={words.judged(best, judged.length)}>
        <span class="share" style={`--share:${percent}%`}>
          {words.percent(percent)}
        </span>
      </td>
    );
  };
  const head = [...words.columns, ...(verdicts ? [words.bestMoves] : [])];
  const rows = standings.map(({ rank, name, points, wins, draws, losses, forfeits }) => {
    const counts = [wins, draws, losses, forfeits].map((count) => <td>{count}</td>);
    return (
      <>
        <td>{rank}</td>
        <th scope="row">{name}</th>
        <td class="points">{words.number(points)}</td>
        {counts}
        {verdicts && share(name)}
      </>
    );
  });
  return <Table look="standings" label={words.standings} head={columns(head)} rows={rows} />;
}

/** A square for all against all. After Swiss rounds it would be nearly empty, so rows list opponents. */
export function crossTable({ standings, games, rounds }: Tournament, words: Words): VNode {
  const names = standings.map(({ name }) => name);
  const meetings = new Map(names.map((name) => [name, new Map<string, number[]>()]));
  for (const [index, { players }] of games.entries()) {
    for (const [name, other] of [players, players.toReversed()]) {
      const own = meetings.get(name);
      own?.set(other, [...(own.get(other) ?? []), index]);
    }
  }
  const cell = (name: string, other: string): VNode => {
    const played = meetings.get(name)?.get(other);
    if (!played) return <td class="self"></td>;
    const points = sum(played.map((index) => pointsIn(games[index], name)));
    const tone = ['lost', 'level', 'won'][Math.sign(2 * points - played.length) + 1];
    const score = `${words.number(points)}–${words.number(played.length - points)}`;
    const opponent = rounds !== null && <small>{other}</small>;
    return (
      <td>
        <button class={tone} data-games={played.join()} title={words.against(name, other)}>
          {score}
          {opponent}
        </button>
      </td>
    );
  };
  const rows = names.map((name) => {
    const opponents = rounds === null ? names : [...(meetings.get(name)?.keys() ?? [])];
    return (
      <>
        <th scope="row">{name}</th>
        {opponents.map((other) => cell(name, other))}
      </>
    );
  });
  const head =
    rounds === null
      ? names.map((name) => <span title={name}>{name}</span>)
      : Array.from({ length: rounds }, (_, index) => words.encounter(index + 1));
  return (
    <Table
      look="cross"
      label={words.crossTable}
      head={columns([words.columns[1], ...head])}
      rows={rows}
    />
  );
}

function columns(titles: readonly ComponentChildren[]): VNode[] {
  return titles.map((title) => <th scope="col">{title}</th>);
}
