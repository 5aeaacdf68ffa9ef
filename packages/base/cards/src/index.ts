export { isCard, RANKS, requireCard, SUITS, type Card, type Rank, type Suit } from './card';
export { deck, type DeckSize } from './deck';
export {
  formatCard,
  formatRank,
  parseCard,
  parseCards,
  suitSymbol,
  type Notation,
} from './notation';
