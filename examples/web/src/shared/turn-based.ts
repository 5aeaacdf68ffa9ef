import type {
  ActionOf,
  ByPlayer,
  Engine,
  EventOf,
  Match,
  OptionsOf,
  Player,
  Text,
} from '@nsi/core';
import { PLAYERS } from '@nsi/core';
import type { Address } from './address';
import { button, enable } from './button';
import type { Child } from './dom';
import { isAmong, type EventType } from './event';
import { createHost } from './host';
import { onKeys } from './keyboard';
import { locale, t } from './language';
import type { Menu } from './menu';
import { clearProblem, report, say, showHelp, type Help } from './page';
import { askWhich } from './question';
import type { Panel } from './settings';
import { playSounds, type Sounds } from './sound';
import { stage } from './stage';

/** Time for a person to see each move of a bot. */
const BOT_DELAY_MS = 700;
const STUCK = {
  fr: 'Ce robot ne peut pas jouer : choisissez un autre joueur.',
  en: 'This bot cannot play: choose another player.',
};

interface Wiring<E extends Engine> extends Panel<OptionsOf<E>> {
  /** For the match as it is set. */
  readonly help: () => Help;
  readonly sounds: Sounds<EventOf<E>>;
  /** There are no events after an undo, a load or a new game. */
  readonly draw: (events: readonly EventOf<E>[]) => void;
  /** Whose turn it is, or how the game ended. It follows the narration. */
  readonly prompt: () => Text | string;
  /** The events that the status line tells. */
  readonly told: readonly EventType<EventOf<E>>[];
  readonly bots?: {
    /** Who plays each side: `human`, or a bot's name. */
    readonly seats: ByPlayer<Menu>;
    /** Whether the page holds them back, until its next `refresh`. */
    mustWait?(): boolean;
    /** The seed is new for each move, and the same whenever that move is played again. */
    choose(player: Player, seed: string): ActionOf<E> | Promise<ActionOf<E>>;
  };
}

export interface TurnBased<E extends Engine> {
  readonly match: Match<E>;
  readonly isHumanTurn: boolean;
  /** A person's move. It is ignored when it is not their turn. */
  play(action: ActionOf<E>): void;
  /** Draws again, after the match was changed directly. */
  refresh(): void;
  open(...controls: Child[]): void;
}

/** Runs a game of turns between people and bots. */
export function playTurns<E extends Engine>(engine: E, wiring: NoInfer<Wiring<E>>): TurnBased<E> {
  const { sounds, told, draw, prompt, bots } = wiring;
  const host = createHost(engine, { ...wiring, refresh: update, welcome: askWhoPlays });
  const undoButton = button('undo', { fr: 'Annuler', en: 'Undo' }, undo, 'minor');
  const againButton = button('dice', { fr: 'Rejouer', en: 'Play again' }, host.newGame, 'primary');
  let version = 0;

  const isBot = (player: Player): boolean => (bots?.seats[player].value ?? 'human') !== 'human';
  const botToPlay = (): Player | undefined =>
    PLAYERS.find((seat) => host.match.toPlay.includes(seat) && isBot(seat));
  const isHumanTurn = (): boolean => !host.match.outcome && !botToPlay();
  const canUndo = (): boolean => host.match.position > 0 && !(isBot(1) && isBot(2));

  function update(events: readonly EventOf<E>[] = []): void {
    const story = events.filter((event) => isAmong(event, told));
    const focused = document.activeElement;
    draw(events);
    say(...story.map((event) => engine.narrate(event, locale)), prompt());
    playSounds(events, sounds);
    enable(undoButton, canUndo());
    againButton.hidden = !host.match.outcome;
    const hasLostFocus = document.activeElement === document.body || focused?.matches('[hidden]');
    if (focused !== document.body && hasLostFocus) stage.focus({ preventScroll: true });
    const { help, keys = [] } = wiring.help();
    showHelp({ help, keys: [...keys, ['U', { fr: 'annuler', en: 'undo' }]] });
    host.follow();
    host.store();
    letBotPlay(++version).catch((error: unknown) => {
      say(STUCK);
      report(error);
    });
  }

  /** A save does not say who played it, and a bot would move, or give a secret away, at once. */
  async function askWhoPlays({ outcome }: Match<E>): Promise<Address | null> {
    if (!bots || outcome || !(isBot(1) || isBot(2))) return {};
    const seats = Object.values(bots.seats);
    const answer = await askWhich({ fr: 'Qui joue cette partie ?', en: 'Who plays this game?' }, [
      { fr: 'Deux personnes', en: 'Two people' },
      seats.map(({ label, text }) => `${t(label)} (${text})`).join(', '),
    ]);
    const people = Object.fromEntries(seats.map(({ name }) => [name, 'human']));
    return [people, {}][answer] ?? null;
  }

  /** Gives up as soon as the game has changed under it. */
  async function letBotPlay(since: number): Promise<void> {
    const player = botToPlay();
    if (!bots || !player || bots.mustWait?.()) return;
    await new Promise((resolve) => setTimeout(resolve, BOT_DELAY_MS));
    await new Promise(requestAnimationFrame); // never comes while the tab is hidden
    if (since !== version) return;
    const seed = `${host.match.position}:${host.seed}`.slice(0, 1000);
    const action = await bots.choose(player, seed);
    if (since === version) update(host.match.play(action));
  }

  /** Goes back to a person's turn. */
  function undo(): void {
    if (!canUndo()) return;
    do host.match.undo();
    while (botToPlay() && canUndo());
    update();
  }

  return {
    get match() {
      return host.match;
    },
    get isHumanTurn() {
      return isHumanTurn();
    },
    play(action) {
      if (!isHumanTurn()) return;
      clearProblem();
      try {
        update(host.match.play(action));
      } catch (error) {
        report(error);
      }
    },
    refresh: update,
    open(...controls) {
      onKeys({ u: undo });
      host.open({ controls: [...controls, undoButton, againButton] });
    },
  };
}
