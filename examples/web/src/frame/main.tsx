// The page of every game and generator: the element, in a frame for its address and its settings.
import { register } from '@nsi/element';
import { render } from 'preact';
import { loadSubject } from '../shared/demo';
import { locale, t } from '../shared/language';
import { Button, Face, Header } from '../shared/parts';
import { Help, Inspector } from './help';
import { Host } from './host';
import { onKey } from './keys';
import { Settings } from './settings';
import { isMuted, playSounds, toggleSound } from './sound';
import './frame.css';

const id = location.pathname.split('/').at(-2) ?? '';
const subject = await loadSubject(id);
const { game, generator, title, sounds, toggle } = subject;
const isLive = game?.engine.TICKS_PER_SECOND !== undefined && game.defaultBots.length > 0;
const worker = (): Worker =>
  new Worker(new URL('./bots.ts', import.meta.url), { type: 'module', name: id });
if (game) register(game.engine, { worker });
else if (generator) register(generator, { id });

const element = document.createElement('nsi-game');
const host = new Host(subject, element, paint);
const thenPaint = (task: () => void) => (): void => {
  task();
  paint();
};
const flip = thenPaint(() => toggle?.flip(host));
const mount = (main: HTMLElement | null): void => main?.append(element);

function paint(): void {
  const { problem, address } = host;
  const sound = isMuted
    ? { fr: 'Remettre le son', en: 'Unmute' }
    : { fr: 'Couper le son', en: 'Mute' };
  const marks = [
    id,
    isLive && 'live',
    element.match?.outcome && 'over',
    address.digits === 'false' && 'quiz',
  ];
  element.lang = locale;
  render(
    toggle && (
      <Button icon={toggle.icon} label={toggle.label} isOn={toggle.isOn(host)} click={flip} />
    ),
    element,
  );
  render(
    <div class={`demo ${marks.filter(Boolean).join(' ')}`} style={{ '--accent': subject.colour }}>
      <Header title={title} paint={paint}>
        <a class="button minor" href={`../?lang=${locale}`}>
          <Face icon="left" label={{ fr: 'Galerie', en: 'Gallery' }} />
        </a>
        <h1>{t(title)}</h1>
        {game && (
          <Button
            icon={isMuted ? 'muted' : 'sound'}
            label={sound}
            look="bare"
            click={thenPaint(toggleSound)}
          />
        )}
      </Header>
      <main ref={mount} />
      <aside>
        <Settings host={host} />
        <Help host={host} />
        {game && <Inspector host={host} />}
        <a class="licences" href="../licences.txt">
          Licences
        </a>
      </aside>
      {problem && (
        <div class="problem" role="alert">
          <p>{problem[locale]}</p>
          <Button
            icon="close"
            label={{ fr: 'Fermer', en: 'Close' }}
            look="bare"
            click={thenPaint(() => (host.problem = undefined))}
          />
        </div>
      )}
    </div>,
    document.body,
  );
}

element.addEventListener('nsi-move', ({ detail }) => {
  const isPlain = !sounds && !game?.engine.TICKS_PER_SECOND;
  playSounds(detail.events, sounds, isPlain ? 'tap' : undefined);
});
for (const [name, value] of Object.entries({
  game: id,
  keys: 'page',
  without: 'new save open previous',
})) {
  element.setAttribute(name, value);
}
if (toggle) onKey(toggle.key, flip);
subject.setUp?.(host);
host.arrive();
