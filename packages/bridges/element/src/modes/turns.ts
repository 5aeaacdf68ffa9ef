import type { Text } from '@nsi/core';
import { shapesOf } from '@nsi/core/picture';
import type { Thinker } from '../bots/ask';
import { WORDS } from '../words';
import { createLoop } from './loop';
import { extrasOf, HASTE, HUMAN, peopleAt } from './mode';
import type { Button, Field, Host, Mode, Table } from './mode';
import { hasSecret } from './secrets';
import { isAmong, nameOf, tell, toTell } from './story';

/** Time for a person to see each move that is not theirs. */
const MOVE_MS = 700;
/** The most that one click on "To the end" plays: a game may go on for ever. */
const LONGEST_SKIP = { steps: 50_000, milliseconds: 2000 };

/** Turns between people and bots, and games that play themselves. */
export function playTurns(table: Table, thinker: Thinker, host: Host): Mode {
  const { game, match, seats, seed } = table;
  const { engine } = game;
  const people = peopleAt(seats);
  const rate = (): number => (engine.TICKS_PER_SECOND ?? 1000 / MOVE_MS) * HASTE[host.speed()];
  const loop = createLoop(rate, () => {
    if (!host.attempt(advance)) pause();
  });
  let events: readonly unknown[] = [];
  let draft: unknown;
  let playing: { move: unknown; player: number | null } | undefined;
  /** The person who has said that nobody else is looking. */
  let alone: number | undefined;
  let isWaiting = false;
  let isStuck = false;
  let isSkipping = false;
  let version = 0;

  const playsItself = (): boolean => !match.outcome && match.toPlay.length === 0;
  const botToPlay = (): number | undefined => match.toPlay.find((seat) => seats[seat] !== HUMAN);
  const personToPlay = (): number | undefined =>
    isWaiting || botToPlay() ? undefined : match.toPlay.at(0);
  const canUndo = (): boolean =>
    match.position > 0 && (people.length > 0 || Object.keys(seats).length === 0);

  const unsubscribe = match.subscribe((happened) => {
    if (isSkipping && !match.outcome) return;
    const [made, { outcome }] = [playing, match];
    [events, draft, playing] = [happened, undefined, undefined];
    // A person takes her own time.
    const isHers = people.some((seat) => match.toPlay.includes(seat));
    isWaiting =
      !outcome && !isHers && events.some((one) => isAmong(one, extrasOf(game).pauseAfter));
    if (alone !== personToPlay()) alone = undefined;
    if (outcome) loop.stop();
    carryOn();
    // Without a move of ours, it is an undo, or the page that plays on the match itself.
    if (!made && happened.length === 0) return;
    host.emit('nsi-move', {
      ...(made ?? { move: match.actions.at(-1), player: null }),
      events: happened,
    });
    if (outcome) host.emit('nsi-end', { outcome });
  });

  function submit(move: unknown, player: number | null): void {
    playing = { move, player };
    try {
      if (player === null) match.play(move);
      else match.play(move, { player });
    } finally {
      playing = undefined;
    }
  }

  function carryOn(): void {
    wake();
    host.changed();
  }

  function wake(): void {
    thinker.interrupt();
    isStuck = false;
    const since = ++version;
    letBotPlay(since).catch((error: unknown) => {
      if (since !== version) return;
      isStuck = true;
      host.report(error);
    });
  }

  /** It thinks while the last move is shown, and gives up if the game changes under it. */
  async function letBotPlay(since: number): Promise<void> {
    const player = botToPlay();
    if (!player || isWaiting) return;
    const shown = new Promise((resolve) => setTimeout(resolve, MOVE_MS / HASTE[host.speed()]));
    await new Promise(requestAnimationFrame); // never comes while the tab is hidden
    if (since !== version) return;
    const own = `${match.position}:${seed}`.slice(0, 1000);
    const move = await thinker.ask({ bot: seats[player], state: match.state, player, seed: own });
    await shown;
    if (since === version) submit(move, player);
  }

  function advance(): void {
    if (playsItself()) submit(match.legalActions[0], null);
    else pause();
  }

  function play(move: unknown): void {
    const player = personToPlay();
    if (player !== undefined || playsItself()) submit(move, player ?? null);
  }

  function start(): void {
    if (isWaiting) [isWaiting, events] = [false, []];
    else if (playsItself()) loop.start();
    else alone = personToPlay();
    carryOn();
  }

  function pause(): void {
    if (!loop.isRunning) return;
    loop.stop();
    host.changed();
  }

  /** Goes back to a person's turn. */
  function undo(): void {
    if (!canUndo()) return;
    loop.stop();
    do match.undo();
    while (botToPlay() && canUndo());
  }

  function mustHide(seat: number): boolean {
    if (people.length < 2 || alone === seat) return false;
    return hasSecret(match, seat) || game.prompt?.(match.view(seat), seat).hidden === true;
  }

  function awaited(): Text | false {
    const seat = isWaiting ? undefined : (botToPlay() ?? personToPlay());
    if (seat === undefined) return false;
    const { fr, en } = nameOf(game, seat);
    if (seats[seat] !== HUMAN) return { fr: `${fr} réfléchit…`, en: `${en} is thinking…` };
    if (Object.keys(seats).length === 1) return { fr: 'À vous de jouer.', en: 'Your move.' };
    const whose = `À ${fr}`.replace(/^À Joueur/, 'Au joueur');
    return { fr: `${whose} de jouer.`, en: `${en} to play.` };
  }

  function handOver(seat: number): Button {
    const { fr, en } = nameOf(game, seat);
    return { icon: 'play', label: { fr: `C'est moi, ${fr}`, en: `I am ${en}` }, press: start };
  }

  function typedMove(view: unknown, seat: number): Field | false {
    if (!game.readMove && !engine.parseAction) return false;
    const { question = WORDS.move, hidden } = game.prompt?.(view, seat) ?? {};
    const read = (text: string): unknown =>
      game.readMove ? game.readMove(text, view) : engine.parseAction?.(text);
    return { label: question, isHidden: hidden, submit: (text) => play(read(text)) };
  }

  function step(): void {
    loop.stop();
    advance();
  }

  function finish(): void {
    const until = performance.now() + LONGEST_SKIP.milliseconds;
    loop.stop();
    isSkipping = true;
    try {
      for (let steps = 0; steps < LONGEST_SKIP.steps && performance.now() < until; steps++) {
        if (!playsItself()) break;
        advance();
      }
    } finally {
      isSkipping = false;
    }
    events = [];
    carryOn();
  }

  wake();
  return {
    get isRunning() {
      return loop.isRunning;
    },
    get isHumanTurn() {
      return personToPlay() !== undefined;
    },
    play,
    undo,
    start,
    pause,
    setDraft(next) {
      draft = next ?? undefined;
      host.redraw();
    },
    close() {
      version++;
      loop.stop();
      thinker.interrupt();
      unsubscribe();
    },
    screen(look) {
      const { outcome, toPlay } = match;
      const person = personToPlay();
      const isHidden = person !== undefined && mustHide(person);
      const acting = isHidden ? undefined : person;
      const player = people.length === 1 ? people[0] : (acting ?? null);
      const view = match.view(player);
      const isAuto = playsItself() && !isWaiting;
      const legal = isAuto ? match.legalActions : acting ? match.legalMoves(acting) : [];
      const effects = isWaiting ? events.map((event) => ({ event, progress: 0 })) : undefined;
      const viewer = { ...look, player, legal, draft, effects };
      const picture = host.decorate(game.picture(view, viewer), view);
      const isClickable = (): boolean =>
        shapesOf(picture).some((shape) => shape.move !== undefined || shape.draft !== undefined);
      const story = toTell(game, events);
      const status = [
        tell(game, { view, story, outcome, otherwise: !isStuck && awaited() }, look.locale),
        isHidden ? WORDS.lookAway[look.locale] : '',
        isStuck ? WORDS.stuck[look.locale] : '',
      ];
      const toggle = loop.isRunning ? pause : start;
      return {
        picture,
        status: status.join(' ').trim(),
        isQuiet: loop.isRunning,
        slides: !loop.isRunning || rate() < 4,
        turn: `${toPlay.join()} ${isHidden} ${isWaiting} ${outcome === null}`,
        curtain: isHidden && handOver(person),
        field: acting !== undefined && !isClickable() && typedMove(view, acting),
        keys: {
          undo,
          ...(isAuto && { ' ': toggle, arrowright: step }),
          ...((isWaiting || isHidden) && { enter: start }),
        },
        buttons: [
          isWaiting && { icon: 'right', label: WORDS.proceed, press: start, look: 'primary' },
          isAuto && { icon: 'step', label: WORDS.step, press: step, look: 'primary' },
          isAuto && {
            icon: loop.isRunning ? 'pause' : 'play',
            label: loop.isRunning ? WORDS.pause : WORDS.watch,
            press: toggle,
            look: 'minor',
          },
          isAuto && { icon: 'end', label: WORDS.end, press: finish, look: 'minor' },
          { icon: 'undo', label: WORDS.undo, press: canUndo() && undo, look: 'minor' },
          outcome !== null && {
            icon: 'dice',
            label: WORDS.again,
            press: host.again,
            look: 'primary',
          },
        ],
      };
    },
  };
}
