import { isSequence, type Value } from '@nsi/grader';

const NO = /\b(pas|non|no|not|rien|aucun|personne|faux|false|perd\w*|continue\w*)\b|^$/i;
const YES = /gagn|victoire|bravo|align|\b(vrai|true|oui|yes|wins?|won)\b/i;

/** What an alignment function says, or null if it cannot be told. `own` names the player. */
export function saysWin(result: Value, own: readonly Value[]): boolean | null {
  if (typeof result === 'boolean') return result;
  if (result === 1 || own.includes(result)) return true;
  if (result === null || result === 0 || result === -1) return false;
  if (typeof result === 'string') return NO.test(result) ? false : YES.test(result) || null;
  return isSequence(result) ? (result.find((item) => typeof item === 'boolean') ?? null) : null;
}
