// Written by scripts/book.ts. The format is described in book.ts.
import type { Book } from './book';

export const BOOK: Book = {};
