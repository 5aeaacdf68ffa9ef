import { mismatch } from '@nsi/core';
import { badCard, RANKS, requireCard, SUITS, type Card, type Rank, type Suit } from './card';

/** Always named by the caller, because `D` is the ten in `bataille` and the queen in `french`. */
export type Notation = 'bataille' | 'french' | 'english';

interface Spelling {
  readonly ranks: Partial<Record<Rank, string>>;
  readonly suits: Record<Suit, string>;
}

const FRENCH_SUITS = { diamonds: 'Carreau', hearts: 'Coeur', spades: 'Pique', clubs: 'Trèfle' };
const ENGLISH_SUITS = { diamonds: 'Diamonds', hearts: 'Hearts', spades: 'Spades', clubs: 'Clubs' };
const SYMBOLS = { diamonds: '♦', hearts: '♥', spades: '♠', clubs: '♣' };

const SPELLINGS: Record<Notation, Spelling> = {
  bataille: { ranks: { '10': 'D' }, suits: FRENCH_SUITS },
  french: { ranks: { J: 'V', Q: 'D', K: 'R' }, suits: FRENCH_SUITS },
  english: { ranks: {}, suits: ENGLISH_SUITS },
};

function spellingOf(notation: Notation): Spelling {
  if (Object.hasOwn(SPELLINGS, notation)) return SPELLINGS[notation];
  const expected = { fr: 'bataille, french ou english', en: 'bataille, french or english' };
  throw mismatch('bad-options', { fr: 'Notation', en: 'Notation' }, expected, notation);
}

/** ♦, ♥, ♠ or ♣. */
export function suitSymbol(suit: Suit): string {
  return SYMBOLS[suit];
}

/** A rank as this notation writes it. */
export function formatRank(rank: Rank, notation: Notation): string {
  return spellingOf(notation).ranks[rank] ?? rank;
}

/** The rank, a space and the suit: `D Carreau`. */
export function formatCard(card: Card, notation: Notation): string {
  const { rank, suit } = requireCard(card);
  return `${formatRank(rank, notation)} ${spellingOf(notation).suits[suit]}`;
}

/** Drops what typing varies: case, accents, spaces and the ligature of « cœur ». */
function simplify(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}\s]/gu, '')
    .replace('œ', 'oe');
}

/** What people write in any notation. No letter here means two ranks, as `D` does. */
const RANK_WORDS: Partial<Record<Rank, string>> = {
  '10': 'dix ten',
  J: 'j v valet jack',
  Q: 'q dame queen',
  K: 'k r roi king',
  A: 'as ace',
};

const SUIT_WORDS: Record<Suit, string> = {
  diamonds: 'carreau diamond',
  hearts: 'coeur heart',
  spades: 'pique pic spade',
  clubs: 'trefle club',
};

function isSuit(typed: string, suit: Suit): boolean {
  const word = typed.replace(/^(de|of)/, '').replace(/[sx]$/, '');
  return word === SYMBOLS[suit] || SUIT_WORDS[suit].split(' ').includes(word);
}

/** Reads `D Carreau`, `D♦`, `As de cœur` or `Queen of hearts`, in any letter case, accents or not. */
export function parseCard(text: string, notation: Notation): Card {
  const typed = typeof text === 'string' ? simplify(text) : '';
  for (const rank of RANKS) {
    const words = [rank, formatRank(rank, notation), ...(RANK_WORDS[rank]?.split(' ') ?? [])];
    for (const word of words.map(simplify).filter((each) => typed.startsWith(each))) {
      const suit = SUITS.find((each) => isSuit(typed.slice(word.length), each));
      if (suit) return { rank, suit };
    }
  }
  throw badCard(`"${formatCard({ rank: 'Q', suit: 'hearts' }, notation)}"`, text);
}

/** Reads cards separated by commas or line breaks. */
export function parseCards(text: string, notation: Notation): Card[] {
  if (typeof text !== 'string') throw badCard('"7♥"', text);
  const pieces = text.split(/[,\r\n]/).filter((piece) => piece.trim() !== '');
  return pieces.map((piece) => parseCard(piece, notation));
}
