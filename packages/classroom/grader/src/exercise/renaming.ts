// An exercise, with other names for its functions.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { Call, Program } from '@nsi/sandbox';
import { definitionsIn } from '../python/syntax';
import { isWording, say, text } from '../wording';
import type { Case } from './case';
import type { Exercise, Probe, Task } from './exercise';
import { codeRenamer, renamer } from './rename';

const CODE = ['source', 'setup', 'inspect', 'check', 'assertion', 'given', 'stub'];
const TEXTS = ['title', 'statement', 'example', 'rule', 'free', 'signature', 'notJudged', 'name'];
const VERDICT = ['review', 'message'];

/** The exercise's own code keeps the old names, which are changed on the way out and in. */
export class Renaming {
  private readonly inText: (text: string) => string;
  private readonly inCode: (source: string) => string;
  private readonly newNames: Map<string, string>;
  private readonly oldNames: Map<string, string>;
  private readonly seen = new WeakMap<object, unknown>();

  constructor(names: Readonly<Record<string, string>>, own: string) {
    [this.inText, this.inCode] = [renamer(names), codeRenamer(names, own)];
    this.newNames = new Map(Object.entries(names));
    this.oldNames = new Map([...this.newNames].map(([old, name]) => [name, old]));
  }

  exercise(exercise: Exercise): Exercise {
    const { solutions, faults, starter, notebook, attached } = exercise;
    const conventions = exercise.conventions?.bind(exercise);
    return {
      ...this.fields(exercise),
      tasks: exercise.tasks.map((task) => this.task(task)),
      solutions: solutions?.map(this.inCode),
      starter: starter && text(this.inCode(say(starter, 'fr')), this.inCode(say(starter, 'en'))),
      // In JSON, a name may come straight after the `n` of a line break.
      notebook: notebook?.split('\\n').map(this.inText).join('\\n'),
      attached: attached && this.modules(attached),
      faults: faults?.map((fault) => ({ ...this.fields(fault), task: this.out(fault.task) })),
      conventions:
        conventions &&
        (async (probe) => (await conventions(this.probe(probe))).map((one) => this.reviewed(one))),
    };
  }

  /** Renames in the fields that hold Python or words. */
  fields<T extends object>(record: T, texts = TEXTS): T {
    const words = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(words);
      if (typeof value === 'string') return this.inText(value);
      return isWording(value)
        ? text(this.inText(say(value, 'fr')), this.inText(say(value, 'en')))
        : value;
    };
    const entries = Object.entries(record).map(([key, value]: [string, unknown]) => {
      if (CODE.includes(key) && typeof value === 'string') return [key, this.inCode(value)];
      return [key, texts.includes(key) ? words(value) : value];
    });
    return Object.fromEntries(entries) as T;
  }

  /** A given module follows the functions that it calls. One with a namesake of its own is left. */
  private modules(attached: Readonly<Record<string, string>>): Record<string, string> {
    const entries = Object.entries(attached).map(([path, base64]): [string, string] => {
      if (!path.endsWith('.py')) return [path, base64];
      const source = new TextDecoder().decode(fromBase64(base64));
      const renamed = this.inText(source);
      const isLeft =
        renamed === source || definitionsIn(source).some(({ name }) => this.newNames.has(name));
      return [path, isLeft ? base64 : toBase64(new TextEncoder().encode(renamed))];
    });
    return Object.fromEntries(entries);
  }

  private task(task: Task): Task {
    const { cases, solution } = task;
    const [judge, variants] = [task.judge?.bind(task), task.variants?.bind(task)];
    const inward = <T extends { program: Program }>(context: T): T => ({
      ...context,
      program: this.program(context.program),
    });
    const examples = (all: readonly Case[]): Case[] => all.map((one) => this.fields(one, []));
    return {
      ...this.fields(task),
      id: this.out(task.id),
      cases:
        typeof cases === 'function'
          ? (context) => examples(cases(inward(context)))
          : examples(cases),
      solution:
        typeof solution === 'function'
          ? (context) => [solution(inward(context))].flat().map(this.inCode)
          : solution && this.inCode(solution),
      mistakes: task.mistakes?.map((mistake) => this.fields(mistake)),
      ...(variants && { variants: (probe, convention) => variants(this.probe(probe), convention) }),
      ...(judge && {
        judge: (trial, context) => {
          const verdict = judge(trial, inward(context));
          return typeof verdict === 'object'
            ? this.fields(verdict, [...VERDICT, 'expected', 'got'])
            : verdict;
        },
      }),
    };
  }

  private reviewed(convention: unknown): unknown {
    const isReviewed =
      typeof convention === 'object' && convention !== null && 'review' in convention;
    return isReviewed ? this.fields(convention, VERDICT) : convention;
  }

  private probe(probe: Probe): Probe {
    const call = ({ helpers, ...rest }: Call): Call => ({
      ...this.fields(rest, []),
      name: this.out(rest.name),
      helpers: helpers && { ...this.fields(helpers), names: helpers.names.map((n) => this.out(n)) },
    });
    const program = (): Program => this.program(probe.program);
    return this.once(probe, () => ({
      get program() {
        return program();
      },
      callAll: (calls) => probe.callAll(calls.map(call)),
    }));
  }

  private program(program: Program): Program {
    const back = (name: string): string => this.oldNames.get(name) ?? name;
    return this.once(program, () => ({
      ...program,
      defined: program.defined.map(back),
      functions: new Map(
        [...program.functions].map(([id, found]) => [
          back(id),
          { ...found, calls: found.calls.map(back) },
        ]),
      ),
    }));
  }

  private out(name: string): string {
    return this.newNames.get(name) ?? name;
  }

  /** An exercise may remember what it has learnt of a copy by the object itself. */
  private once<T extends object>(key: T, make: () => T): T {
    if (!this.seen.has(key)) this.seen.set(key, make());
    return this.seen.get(key) as T;
  }
}
