// Every button of the panel acts on all that its fields show, and nothing else empties a field.
import { seatsOf, type Text } from '@nsi/core';
import type { VNode } from 'preact';
import { t } from '../shared/language';
import { Button } from '../shared/parts';
import { rowsOf, type Row } from './address';
import { FileButtons } from './files';
import type { Host } from './host';

const NEW_GAME = { fr: 'Nouvelle partie', en: 'New game' };
const WORDS: Record<string, Text | undefined> = {
  true: { fr: 'Oui', en: 'Yes' },
  false: { fr: 'Non', en: 'No' },
};

function Field({ host, name, row }: { host: Host; name: string; row: Row }): VNode {
  const [label, choices] = row.setting ?? [row.description];
  const usual =
    row.default === undefined ? '' : (host.subject.spell?.[name] ?? String)(row.default as never);
  const value = host.typed[name] ?? host.address[name];
  const listed = Array.isArray(choices)
    ? choices.map((n) => [`${n}`, `${n}`])
    : Object.entries(choices ?? {});
  const items = (listed as [string, Text | string][]).map(([key, text]) => [
    key,
    t(WORDS[key] ?? text),
  ]);
  const chosen = value ?? usual;
  if (!items.some(([key]) => key === chosen)) items.push([chosen, chosen]);
  const isWide = t(label).length > 20 || (choices && items.some(([, text]) => text.length > 18));
  // Enter hands the keys back to the game.
  const onKeyDown = ({ key, target }: KeyboardEvent): void => {
    if (key === 'Enter' && host.apply()) (target as HTMLElement).blur();
  };
  return (
    <label class={isWide ? 'wide' : name}>
      <span>{t(label)}</span>
      {choices ? (
        <select
          name={name}
          value={chosen}
          onChange={(e) => host.apply({ [name]: e.currentTarget.value })}
        >
          {items.map(([key, text]) => (
            <option value={key}>{text}</option>
          ))}
        </select>
      ) : (
        <input
          name={name}
          value={value ?? ''}
          placeholder={usual}
          autocomplete="off"
          spellcheck={false}
          onInput={(e) => (host.typed = { ...host.typed, [name]: e.currentTarget.value })}
          onKeyDown={onKeyDown}
        />
      )}
    </label>
  );
}

export function Settings({ host }: { host: Host }): VNode {
  const { subject, address, typed, ignored } = host;
  const { another = NEW_GAME, overrides, game } = subject;
  const { match } = host.element;
  const seats = match ? seatsOf(match.engine, match.state).length : 0;
  const moot = Object.keys(address).flatMap((name) => overrides?.[name] ?? []);
  if (another === false) moot.push('seed');
  const shown = Object.entries(rowsOf(subject)).filter(([name, { setting }]) => {
    const isEmptySeat = Number(/^player(\d+)$/.exec(name)?.[1]) > seats;
    return !moot.includes(name) && !isEmptySeat && (setting ?? name in { ...address, ...typed });
  });
  const names = ignored.join(', ');
  return (
    <section class="settings">
      {shown.map(([name, row]) => (
        <Field key={name} {...{ host, name, row }} />
      ))}
      {!moot.includes('seed') && (
        <Button
          icon="again"
          label={{ fr: 'Même graine', en: 'Same seed' }}
          click={() => host.restart(address.seed)}
        />
      )}
      {(another || game) && (
        <Button
          icon="dice"
          label={another || NEW_GAME}
          look="primary"
          click={() => host.restart()}
        />
      )}
      <FileButtons host={host} />
      {names && (
        <p class="wide">
          {t({ fr: `Ignoré dans l'adresse : ${names}.`, en: `Ignored in the address: ${names}.` })}
        </p>
      )}
    </section>
  );
}
