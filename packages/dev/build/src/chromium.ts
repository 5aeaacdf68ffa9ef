import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContext } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
];

/** The browser that this variable of the environment names, or else one of these on the PATH. */
export function findBrowser(variable: string, names: readonly string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const given = process.env[variable];
  const found = (given ? [given] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `No ${names[0]} at ${given ?? 'any place on PATH'}: set ${variable} to its full path.`,
  );
}

const findChromium = (): string => findBrowser('CHROMIUM', NAMES);

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: FLAGS, timeout: 0 });
}

/** Chromium on a profile that stays in this folder once it is closed. */
export function launchProfile(folder: string, locale: string): Promise<BrowserContext> {
  const options = { executablePath: findChromium(), args: FLAGS, timeout: 0, locale };
  return chromium.launchPersistentContext(folder, options);
}
