import type { Game } from '@nsi/games/game';
import type { Host, Mode } from './mode';

/** What the page gives a board whose match is kept elsewhere. */
export interface Given {
  view?: unknown;
  legal?: readonly unknown[];
  player?: number | null;
}

/** Shows a view, and reports moves without playing them. */
export function showBoard(game: Game, given: Given, host: Host): Mode {
  let draft: { readonly of: unknown; readonly value: unknown } | undefined;
  return {
    play(move) {
      draft = undefined;
      host.redraw();
      host.emit('nsi-move', { move, player: given.player ?? null, events: [] });
    },
    setDraft(value) {
      draft = { of: given.view, value: value ?? undefined };
      host.redraw();
    },
    screen(look) {
      const { view, legal = [], player = null } = given;
      const viewer = {
        ...look,
        legal,
        player,
        draft: draft?.of === view ? draft?.value : undefined,
      };
      const picture = host.decorate(game.picture(view, viewer), view);
      return { picture, slides: !game.engine.TICKS_PER_SECOND, turn: String(player) };
    },
  };
}
