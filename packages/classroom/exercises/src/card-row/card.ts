import { formatCard, RANKS, type Card } from '@nsi/cards';
import { tuple, type Value } from '@nsi/grader';

/** A card as the pupil's program holds it: `('D', 'Coeur')`. */
export const pythonCard = (card: Card): Value => tuple(...formatCard(card, 'french').split(' '));

/** What a card would be worth if the ace came after the king. */
export const aceHighValue = ({ rank }: Card): number => RANKS.indexOf(rank) + 2;

export const ACE_HIGH = {
  id: 'ace-high',
  name: { fr: 'as plus fort que le roi', en: 'the ace above the king' },
};
