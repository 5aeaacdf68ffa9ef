/** How far a tournament, or its page, has come. */
export interface Progress {
  /** What is being counted: copies, games played, then games gone over by the solver. */
  readonly phase: 'loading' | 'playing' | 'reviewing';
  readonly done: number;
  readonly total: number;
  /** An estimate for the games, known from the first `playing` on. */
  readonly secondsLeft: number | null;
}

/** The clock serves for the estimate alone: no result depends on it. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => (performance.now() - start) / 1000;
}

/** Lets a page draw itself, and Ctrl-C be heard, between stretches of work that never wait. */
export function breathe(): Promise<void> {
  // Unlike a timer, a message is not slowed down in a tab that is out of sight.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/** Tells the time left from what each bot has cost so far: at first, in its audition. */
export class Forecast {
  private readonly bots = new Map<string, { seconds: number; samples: number; left: number }>();

  constructor(private readonly jobs: number) {}

  expect(name: string, games: number, secondsEach: number): void {
    this.bots.set(name, { seconds: secondsEach, samples: 1, left: games });
  }

  record(name: string, seconds: number): void {
    const bot = this.bots.get(name);
    if (!bot) return;
    // The first real game replaces most of the guess.
    bot.samples += 2;
    bot.seconds += (2 * (seconds - bot.seconds)) / bot.samples;
    bot.left--;
  }

  get secondsLeft(): number {
    const work = [...this.bots.values()].reduce((all, bot) => all + bot.seconds * bot.left, 0);
    return work / this.jobs;
  }
}
