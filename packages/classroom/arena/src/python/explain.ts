// A forfeit, in words for the bot's author.
import { GameError, type Forfeit, type Text } from '@nsi/core';
import { repr, type CallError } from '@nsi/sandbox';
import { inBoth, plain } from '../words';
import type { Question } from './dialects';

/** Why a function gave no move: see seat.py. */
interface Fault extends Required<Pick<CallError, 'type' | 'message' | 'file'>> {
  readonly kind: CallError['kind'] | 'illegal' | 'input';
  readonly line?: number;
  /** The modules that it used and that are only imitated here. */
  readonly absent: readonly string[];
}

export interface Circumstances {
  /** The function, as the pupil spelt it. */
  readonly name: string;
  readonly question: Question;
  readonly files: Readonly<Record<string, string>>;
  readonly steps: number;
}

const REASONS: Record<Fault['kind'], Forfeit['reason']> = {
  illegal: 'illegal',
  exception: 'exception',
  syntax: 'exception',
  input: 'exception',
  crashed: 'exception',
  timeout: 'timeout',
  killed: 'timeout',
  memory: 'memory',
};
const LONGEST_CALL = 1000;

const cut = (text: string): string => plain(text.length > 120 ? `${text.slice(0, 119)}…` : text);

/** Field by field, since the Python that wrote it also ran the pupil's code. */
export function readFault(given: unknown): Fault {
  const { kind, type, message, file, line, absent } = Object(given) as Record<string, unknown>;
  const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
  return {
    kind: Object.hasOwn(REASONS, textOf(kind)) ? (kind as Fault['kind']) : 'crashed',
    type: textOf(type),
    message: textOf(message),
    file: textOf(file),
    line: typeof line === 'number' ? line : undefined,
    absent: Array.isArray(absent) ? absent.map(textOf) : [],
  };
}

/** Its code is the reason, which is how the referee reads it. */
export function forfeitError(fault: Fault, circumstances: Circumstances): GameError {
  const { name, question, files } = circumstances;
  const call = `${name}(${question.args.map(repr).join(', ')})`;
  const lines = [
    whatHappened(fault, circumstances),
    ...(fault.absent.length > 0 ? [absentModules(fault.absent)] : []),
    ...place(fault, files),
    ...(call.length > LONGEST_CALL ? [] : [{ fr: `L’appel : ${call}`, en: `The call: ${call}` }]),
  ];
  const text = inBoth((locale) => lines.map((line) => line[locale]).join('\n'));
  return new GameError(REASONS[fault.kind], text);
}

export function absentModules(names: readonly string[]): Text {
  const list = plain(names.join(', '));
  return {
    fr: `Ni dans la copie ni dans la bibliothèque standard, et donc sans effet ici : ${list}.`,
    en: `Neither in the copy nor in the standard library, and so of no effect here: ${list}.`,
  };
}

function place({ file, line }: Fault, files: Circumstances['files']): Text[] {
  if (!line) return [];
  const source = Object.hasOwn(files, file)
    ? cut(
        files[file]
          .split('\n')
          .at(line - 1)
          ?.trim() ?? '',
      )
    : '';
  return [
    {
      fr: `${plain(file)}, ligne ${line}${source && ` : ${source}`}`,
      en: `${plain(file)}, line ${line}${source && `: ${source}`}`,
    },
  ];
}

function whatHappened(fault: Fault, { name, question, steps }: Circumstances): Text {
  const { type, message } = fault;
  switch (fault.kind) {
    case 'illegal': {
      const legal = cut(question.answers.slice(0, 60).map(repr).join(', '));
      return message === 'None'
        ? {
            fr: `${name} n’a rien renvoyé (None) : manque-t-il un return ?`,
            en: `${name} returned nothing (None): is a return missing?`,
          }
        : {
            fr: `${name} a renvoyé ${cut(message)}, alors que les coups permis étaient ${legal}.`,
            en: `${name} returned ${cut(message)}, when the legal moves were ${legal}.`,
          };
    }
    case 'input':
      return {
        fr: `${name} appelle input(), mais personne n’est au clavier : un robot choisit seul.`,
        en: `${name} calls input(), but nobody is at the keyboard: a bot chooses by itself.`,
      };
    case 'timeout': {
      const grouped = (separator: string): string =>
        String(steps).replace(/\B(?=(\d{3})+$)/g, separator);
      return {
        fr: `${name} n’a pas répondu en ${grouped('\u00a0')} pas de calcul : boucle infinie, ou recherche trop profonde ?`,
        en: `${name} gave no answer in ${grouped(',')} steps: an endless loop, or too deep a search?`,
      };
    }
    case 'killed':
      return {
        fr: `${name} calculait encore à la fin du temps accordé pour un coup.`,
        en: `${name} was still computing when the time for one move ran out.`,
      };
    case 'memory':
      return { fr: `${name} a épuisé la mémoire.`, en: `${name} ran out of memory.` };
    case 'crashed':
      return { fr: `${name} a arrêté Python.`, en: `${name} brought Python down.` };
    case 'syntax':
    case 'exception': {
      const error = plain(message ? `${type}: ${message}` : type);
      return {
        fr: `${name} s’est arrêtée sur une erreur. ${error}`,
        en: `${name} stopped on an error. ${error}`,
      };
    }
  }
}
