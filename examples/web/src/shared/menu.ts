import type { Text } from '@nsi/core';
import { html } from './dom';
import { t } from './language';
import { stage } from './stage';

/** A choice that lives in the address: an option of the package, or one of the page's own. */
export interface Control<Value extends string = string> {
  readonly name: string;
  readonly element: HTMLElement;
  readonly value: Value;
  /** Shows a value, or the initial one. The address may hold one that is not on a menu's list. */
  show(value?: string): void;
}

export interface Menu<Value extends string = string> extends Control<Value> {
  readonly label: Text;
  readonly values: readonly Value[];
  /** The chosen value, in words. */
  readonly text: string;
}

/** A text field. Enter confirms it, and hands the keys back to the game. */
export function field(name: string, label: Text, isWide = true): Control {
  const input = html('input', { name, autocomplete: 'off', spellcheck: 'false' });
  input.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter') stage.focus();
  });
  return {
    name,
    element: html('label', { class: isWide && 'wide' }, html('span', {}, t(label)), input),
    get value() {
      return input.value.trim();
    },
    show(value = '') {
      input.value = input.defaultValue = value;
    },
  };
}

export function menu<Value extends string>(
  name: string,
  label: Text,
  choices: Readonly<Record<Value, Text | string>>,
  initial?: NoInfer<Value>,
): Menu<Value> {
  const values = Object.keys(choices) as Value[];
  const select = html('select', { name }, ...values.map((v) => new Option(t(choices[v]), v)));
  const isWide = [...select.options].some(({ text }) => text.length > 15);
  return {
    name,
    label,
    values,
    element: html('label', { class: isWide && 'wide' }, html('span', {}, t(label)), select),
    get value() {
      return select.value as Value;
    },
    get text() {
      return select.selectedOptions[0].text;
    },
    show(value = initial ?? values[0]) {
      select.length = values.length;
      if (!values.includes(value as Value)) select.add(new Option(value, value));
      select.value = value;
    },
  };
}

/** The choices of a menu of numbers. */
export function numbers(...values: number[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, String(value)]));
}

export const YES = { fr: 'Oui', en: 'Yes' };
export const NO = { fr: 'Non', en: 'No' };
export const HUMAN = { fr: 'Humain', en: 'Human' };
export const LEVELS = {
  easy: { fr: 'Robot facile', en: 'Easy bot' },
  medium: { fr: 'Robot moyen', en: 'Medium bot' },
  hard: { fr: 'Robot difficile', en: 'Hard bot' },
};
export const RANDOM_BOT = { fr: 'Robot étourdi', en: 'Random bot' };
export const PERFECT_BOT = { fr: 'Robot parfait', en: 'Perfect bot' };

/** Who plays a game for one. */
export function soloMenu(): Menu<'human' | 'bot'> {
  return menu(
    'player',
    { fr: 'Qui joue', en: 'Who plays' },
    { human: HUMAN, bot: { fr: 'Robot', en: 'Bot' } },
  );
}
