import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const FLAGS = ['background-networking', 'component-update', 'sync', 'quic', 'gpu'];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const given = process.env.CHROMIUM;
  const found = (given ? [given] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(`No Chromium at ${given ?? 'any place on PATH'}: set CHROMIUM to its full path.`);
}

export function launchChromium(): Promise<Browser> {
  const args = FLAGS.map((flag) => `--disable-${flag}`);
  return chromium.launch({ executablePath: findChromium(), args, timeout: 0 });
}
