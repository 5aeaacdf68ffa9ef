// Copies that are nearly the same. This changes no mark, and proves nothing.
import { withoutSelfTest } from '../read/pasted-test';
import type { Book, BookCopy } from './book';
import { fingerprintsOf, type Fingerprint } from './fingerprints';
import { MAX_TEAM } from './links';
import { seatingOf } from './seats';

/** The share of both copies' own code that must be in the other. */
const THRESHOLD = 0.75;
/** With fewer fingerprints of its own, a copy is too short or too plain to resemble another. */
const MIN_OWN = 20;
/** In a small class, a passage that so few copies have is not yet everybody's. */
const MIN_COMMON = 4;
const MAX_PAIRS = 100;

/** Two copies that are nearly the same once names, comments and layout are ignored. */
export interface AlikePair {
  /** How much of their own code they share, from 0 to 1. */
  readonly likeness: number;
  readonly sides: readonly [AlikeSide, AlikeSide];
}

/** One copy of a pair. */
export interface AlikeSide {
  /** Its id in the book. */
  readonly copy: string;
  /** Its pupils. */
  readonly label: string;
  /** The numbers of the lines that the other copy has too, by file. */
  readonly lines: readonly { readonly file: string; readonly line: number }[];
}

interface Own {
  readonly entry: BookCopy;
  readonly label: string;
  /** Those of its pupils, whose copies are alike by right. */
  readonly groups: readonly string[];
  readonly prints: readonly Fingerprint[];
  readonly hashes: ReadonlySet<number>;
}

/** The 100 likest pairs at most, leaving out the starter and what most of the class has. */
export function alikeCopies(book: Book): AlikePair[] {
  const copies = ownCode(book).filter(({ hashes }) => hashes.size >= MIN_OWN);
  const holders = new Map<number, number[]>();
  const pairs: { a: Own; b: Own; likeness: number }[] = [];
  for (const [index, b] of copies.entries()) {
    const shared = new Uint32Array(index);
    for (const hash of b.hashes) {
      const earlier = holders.get(hash) ?? [];
      for (const other of earlier) shared[other]++;
      earlier.push(index);
      holders.set(hash, earlier);
    }
    for (const [other, count] of shared.entries()) {
      const a = copies[other];
      const likeness = (2 * count) / (a.hashes.size + b.hashes.size);
      if (likeness < THRESHOLD || a.groups.some((group) => b.groups.includes(group))) continue;
      pairs.push({ a, b, likeness });
    }
  }
  return pairs
    .sort((one, other) => other.likeness - one.likeness)
    .slice(0, MAX_PAIRS)
    .map(({ a, b, likeness }) => ({ likeness, sides: [sideOf(a, b), sideOf(b, a)] }));
}

function ownCode(book: Book): Own[] {
  const { seats } = seatingOf(book);
  const entries = [...new Set(seats.flatMap(({ entry }) => entry ?? []))];
  const all = entries.map(({ copy }) => fingerprintsOf(withoutSelfTest(copy.files)));
  const counts = new Map<number, number>();
  for (const prints of all) {
    for (const hash of hashesOf(prints)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  }
  const given = hashesOf(fingerprintsOf({ starter: book.exercise.starter }));
  const most = Math.max(MIN_COMMON, entries.length / 2);
  return entries.map((entry, index) => {
    const prints = all[index].filter(
      ({ hash }) => !given.has(hash) && (counts.get(hash) ?? 0) <= most,
    );
    const owners = seats.filter((seat) => seat.entry === entry);
    return {
      entry,
      label: owners.map(({ label }) => label).join(', '),
      groups: owners.flatMap(({ pupil }) =>
        pupil && isTeam(book, pupil.group) ? pupil.group : [],
      ),
      prints,
      hashes: hashesOf(prints),
    };
  });
}

function isTeam({ pupils }: Book, group: string | undefined): group is string {
  return group !== undefined && pupils.filter((pupil) => pupil.group === group).length <= MAX_TEAM;
}

function hashesOf(prints: readonly Fingerprint[]): Set<number> {
  return new Set(prints.map(({ hash }) => hash));
}

function sideOf({ entry, label, prints }: Own, other: Own): AlikeSide {
  const lines = prints
    .filter(({ hash }) => other.hashes.has(hash))
    .flatMap(({ file, lines }) =>
      lines.map((line) => [`${line} ${file}`, { file, line }] as const),
    );
  return { copy: entry.id, label, lines: [...new Map(lines).values()] };
}
