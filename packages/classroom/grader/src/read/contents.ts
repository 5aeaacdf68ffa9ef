import type { Text } from '@nsi/core';
import type { Copy } from '../copy';
import { cannotRead, causes } from './causes';
import { readData } from './data';
import {
  byName,
  isFolder,
  storedFile,
  withoutExtension,
  type Entry,
  type File,
  type Submission,
} from './entry';
import { LIMITS } from './limits';
import { parseMoodleName } from './moodle';
import { readNotebook } from './notebook';
import { NOTES } from './notes';
import { plainSpaces } from '../python/literals';
import { decodeText } from './text';
import { isZip, listZip } from './zip';

const PROGRAM = /\.(py[w3]?|ipynb)$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|t?gz|bz2|xz)$/i;
/** What a program gets called by mistake: `jeu.py.txt`, `jeu.ipynb.json`, `jeu`, `jeu v1.2`. */
const MISNAMED = /\.(txt|json|python|\d+|py\W.*)$|^[^.]*$/i;
const DOCUMENT = /^(%PDF-|\{\\rtf|PK\p{Cc}{2})/u;
const NOTEBOOK = /^\s*\{\s*"(cells|metadata|nbformat\w*|worksheets)"\s*:/;
const DEFINITION = /^def\s+[\p{L}\d_]+\s*\(/mu;
/** A line that prose would not have. */
const STATEMENT = /^(import \w|from [\w.]+ import |class \w.*:|[\p{L}\d_]+( ?= ?\S|\(.*\)\s*$))/mu;
const MAX_FAULTS = 5;

/** The Python in one pupil's entries, or why there is none. */
export async function readContents(submission: Submission): Promise<Omit<Copy, 'name'>> {
  const { name, entries, attached = [] } = submission;
  const contents = new Contents();
  await contents.addAll(entries, '', 0);
  await contents.addOnlineText();
  await contents.addMisnamed();
  const excess = contents.excess();
  return excess ? { files: {}, problem: cannotRead(name, excess) } : contents.result(attached);
}

class Contents {
  private readonly sources = new Map<string, string>();
  private readonly others = new Map<string, File>();
  /** The data files that a notebook's cells write. */
  private readonly written = new Map<string, File>();
  private readonly notes: Text[] = [];
  private readonly faults: Text[] = [];
  private readonly pupils = new Set<string>();
  private readonly spent = { files: 0, bytes: 0 };

  async addAll(entries: Entry[], folder: string, zipDepth: number): Promise<void> {
    for (const entry of entries.toSorted(byName)) {
      const moodle = parseMoodleName(entry.name);
      if (moodle) this.pupils.add(moodle.owner);
      if (this.excess()) return;
      const path = folder + entry.name;
      // A folder or zip that wraps everything adds nothing to the paths.
      const inside = entries.length === 1 ? folder : `${path.replace(/\.zip$/i, '')}/`;
      try {
        if (isFolder(entry)) await this.addAll(entry.entries, inside, zipDepth);
        else if (isZip(entry.name)) await this.addZip(entry, inside, zipDepth + 1);
        else await this.addFile(entry, path);
      } catch (error) {
        this.faults.push(cannotRead(path, error));
      }
    }
  }

  /** What was typed in Moodle may as well be a word to the teacher. */
  async addOnlineText(): Promise<void> {
    for (const [path, file] of this.others) {
      if (!file.isOnlineText) continue;
      // Loaded here, so that other classes do not pay for an HTML parser.
      const { onlineText } = await import('./online-text');
      try {
        const text = onlineText(decodeText(await this.read(file, LIMITS.source)));
        if (!DEFINITION.test(text) && (this.sources.size > 0 || !STATEMENT.test(text))) continue;
        this.addSource(path, plainSpaces(text));
        this.notes.push(NOTES.onlineText);
        this.others.delete(path);
      } catch (error) {
        this.faults.push(cannotRead(path, error));
      }
    }
  }

  /** Text files count as programs only when they define a function and nothing else does. */
  async addMisnamed(): Promise<void> {
    if ([...this.sources.values()].some((source) => DEFINITION.test(source))) return;
    for (const [path, file] of this.others) {
      if (!MISNAMED.test(file.name) || file.size > LIMITS.source || this.excess()) continue;
      try {
        const text = decodeText(await this.read(file, LIMITS.source));
        if (!DEFINITION.test(text) && !NOTEBOOK.test(text)) continue;
        this.addProgram(path, text);
        this.notes.push(NOTES.readAsPython(path));
        this.others.delete(path);
      } catch (error) {
        this.faults.push(cannotRead(path, error));
      }
    }
  }

  /** The limit that the copy as a whole has passed, if any. */
  excess(): Error | undefined {
    if (this.pupils.size > 1) return causes.wholeClass();
    if (this.spent.files > LIMITS.copyFiles) return causes.tooMany(LIMITS.copyFiles);
    return this.spent.bytes > LIMITS.copySize ? causes.tooBig(LIMITS.copySize) : undefined;
  }

  async result(attached: readonly Entry[]): Promise<Omit<Copy, 'name'>> {
    const others = [...this.others.keys()];
    const program = [...this.sources.values()].join('\n');
    if (program.trim() === '') {
      const faults = this.faults.slice(0, MAX_FAULTS);
      const [problem = others.length > 0 ? NOTES.noPython(others) : NOTES.empty, ...notes] = faults;
      return { files: {}, problem, ...(notes.length > 0 && { notes }) };
    }
    const { data, unread } = await readData([...this.written, ...this.others], attached, program);
    const faults = [...this.faults, ...unread].slice(0, MAX_FAULTS);
    const notes = [...faults, ...this.notes, ...(others.length > 0 ? [NOTES.leftOut(others)] : [])];
    return {
      files: Object.fromEntries(this.sources),
      ...(data.size > 0 && { data: Object.fromEntries(data) }),
      ...(notes.length > 0 && { notes }),
      ...(faults.length > 0 && { review: true }),
    };
  }

  private async addZip(file: File, folder: string, zipDepth: number): Promise<void> {
    if (zipDepth > LIMITS.zipDepth) throw causes.tooDeep(LIMITS.zipDepth);
    const zip = storedFile(file.name, await this.read(file, LIMITS.innerZip));
    await this.addAll(await listZip(zip), folder, zipDepth);
  }

  private async addFile(file: File, path: string): Promise<void> {
    if (OTHER_ARCHIVE.test(file.name)) throw causes.otherArchive();
    if (PROGRAM.test(file.name)) {
      const limit = /\.ipynb$/i.test(file.name) ? LIMITS.notebook : LIMITS.source;
      this.addProgram(path, decodeText(await this.read(file, limit)));
    } else {
      // What could not even be listed has no size, and says why when it is read.
      if (file.size === 0) await file.read();
      this.others.set(path, file);
    }
  }

  private addProgram(path: string, text: string): void {
    const isBinary = text.includes('\0') && !DEFINITION.test(text) && !NOTEBOOK.test(text);
    if (isBinary || DOCUMENT.test(text)) throw causes.notText();
    const isNotebook =
      NOTEBOOK.test(text) || (/\.ipynb$/i.test(path) && /\S/.test(text) && !DEFINITION.test(text));
    if (isNotebook) this.addNotebook(path, text);
    else this.addSource(path, plainSpaces(text));
  }

  private addNotebook(path: string, text: string): void {
    const { source, starts, written, isPartial } = readNotebook(text);
    this.addSource(path, source);
    for (const [name, content] of written) {
      if (name.endsWith('.py')) this.addSource(name, plainSpaces(content));
      else this.written.set(name, storedFile(name, new TextEncoder().encode(`${content}\n`)));
    }
    if (starts.length > 1) this.notes.push(NOTES.cells(path, starts));
    if (isPartial) this.faults.push(NOTES.partial(path));
  }

  /** Under a `.py` name that no other file of the copy has. */
  private addSource(path: string, source: string): void {
    const stem = withoutExtension(path);
    let name = `${stem}.py`;
    for (let rank = 2; this.sources.has(name); rank++) name = `${stem} (${rank}).py`;
    this.sources.set(name, source);
  }

  private read(file: File, limit: number): Promise<Uint8Array> {
    this.spent.files++;
    if (file.size > limit) throw causes.tooBig(limit);
    this.spent.bytes += file.size;
    return file.read();
  }
}
