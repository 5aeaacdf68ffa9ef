import { HASTE, type Host, type Mode, type Table } from './mode';
import { playReel, type Reel } from './reel';
import { tell, toTell } from './story';

const MOVES_PER_SECOND = 1.25;

/** A match from its start to where it stands, as a spectator sees it. */
export function playReplay({ game, match }: Table, host: Host): Mode {
  const { engine } = game;
  const { actions } = match;
  match.seek(0);
  let story: readonly unknown[] = [];

  const reel: Reel = {
    get position() {
      return match.position;
    },
    get isOver() {
      return match.position === match.length;
    },
    length: match.length,
    stepsPerSecond: () => (engine.TICKS_PER_SECOND ?? MOVES_PER_SECOND) * HASTE[host.speed()],
    advance() {
      const move = actions[match.position];
      const { events } = engine.step(match.state, move);
      const player = match.toPlay.length === 1 ? match.toPlay[0] : null;
      const told = toTell(game, events);
      if (told.length > 0 || !engine.TICKS_PER_SECOND) story = told;
      match.redo();
      host.emit('nsi-move', { move, player, events });
      if (match.outcome) host.emit('nsi-end', { outcome: match.outcome });
    },
    seek(position) {
      story = [];
      match.seek(position);
    },
    show(look) {
      const view = match.view();
      const [at, end] = [match.position, match.length];
      const count = { fr: `Coup ${at} sur ${end}.`, en: `Move ${at} of ${end}.` };
      const otherwise = !engine.TICKS_PER_SECOND && count;
      return {
        picture: host.decorate(game.picture(view, look), view),
        status: tell(game, { view, story, outcome: match.outcome, otherwise }, look.locale),
      };
    },
  };
  const mode = playReel(reel, host, false);
  const unsubscribe = match.subscribe(() => {
    if (!mode.isRunning) host.redraw();
  });
  const close = mode.close?.bind(mode);
  return Object.assign(mode, {
    close() {
      close?.();
      unsubscribe();
    },
  });
}
