import type { Hosting, Text } from '@nsi/core';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Demo } from '../shared/demo';
import { locale, t } from '../shared/language';
import type { Host } from './host';

type Keys = NonNullable<Demo['keys']>;

const SPACE = { fr: 'Espace', en: 'Space' };
const CAPS: Record<string, Text | string | undefined> = {
  ' ': SPACE,
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
};
const PLAY = { fr: 'lecture, pause', en: 'play, pause' };
const UNDO = ['U', { fr: 'annuler', en: 'undo' }] as const;

const capOf = (key: string): string => t(CAPS[key] ?? key.toUpperCase());

/** The element's own keys. */
function usualKeys({ subject: { game, generator, keys }, element: { match, seats } }: Host): Keys {
  if (generator?.extras.includes('watch')) return [];
  if (!game || !match) {
    return [
      [SPACE, PLAY],
      ['← →', { fr: 'un pas en arrière, en avant', en: 'one step back, forward' }],
    ];
  }
  if (game.defaultBots.length === 0) return [['→', { fr: 'un pas', en: 'one step' }], UNDO];
  if (!game.engine.TICKS_PER_SECOND) {
    const choose: Keys = [
      ['← → ↑ ↓', { fr: 'choisir', en: 'choose' }],
      [
        { fr: 'Entrée', en: 'Enter' },
        { fr: 'jouer', en: 'play' },
      ],
    ];
    return [...(keys ? [] : choose), UNDO];
  }
  const people = match.players.filter((seat) => seats[seat] === 'human');
  const controls = (game.engine as Hosting).controls?.(match.view(), people).flat() ?? [];
  return [
    ...controls.map(({ keyboard, label }) => [keyboard.map(capOf).join(' '), label] as const),
    ['P', { fr: 'jouer, pause', en: 'play, pause' }],
  ];
}

export function Help({ host }: { host: Host }): VNode {
  const { help = '', keys = [], toggle } = host.subject;
  const all: Keys = [
    ...keys,
    ...(toggle ? [[capOf(toggle.key), toggle.label] as const] : []),
    ...(host.subject.hasAllKeys ? [] : usualKeys(host)),
  ];
  return (
    <section>
      <h2>{t({ fr: "Mode d'emploi", en: 'How it works' })}</h2>
      <p>{t(help)}</p>
      <dl>
        {all.map(([caps, effect]) => (
          <>
            <dt>
              {t(caps)
                .split(' ')
                .map((cap) => (
                  <kbd>{cap}</kbd>
                ))}
            </dt>
            <dd>{t(effect).toLowerCase()}</dd>
          </>
        ))}
      </dl>
    </section>
  );
}

/** A fold that shows the class what the engine gives the page: its text, and its view as JSON. */
export function Inspector({ host: { element } }: { host: Host }): VNode {
  const [isOpen, setOpen] = useState(false);
  const [, setLastMove] = useState<Event>();
  useEffect(() => {
    if (isOpen) element.addEventListener('nsi-move', setLastMove);
    return () => element.removeEventListener('nsi-move', setLastMove);
  }, [element, isOpen]);
  const match = isOpen ? element.match : undefined;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t({ fr: 'Sous le capot', en: 'Under the hood' })}</summary>
      <pre tabIndex={0}>{match?.toText(locale)}</pre>
      <pre tabIndex={0} class="as-json">
        {match && JSON.stringify({ view: match.view(), outcome: match.outcome })}
      </pre>
    </details>
  );
}
