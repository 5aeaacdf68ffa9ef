// Times the built desk beside the command: `npm --prefix packages/dev/bench run desk [-- COPIES]`.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { launchChromium } from '@nsi/build/chromium';

const NSI = fileURLToPath(new URL('../../cli/bin/nsi.js', import.meta.url));
const SAMPLES = fileURLToPath(
  new URL('../../classroom/exercises/fixtures/connect4', import.meta.url),
);
const size = Number(process.argv[2] ?? 35);

const nsi = (...args: string[]): unknown =>
  execFileSync(process.execPath, [NSI, ...args], { stdio: 'ignore' });

async function time(name: string, work: () => unknown): Promise<void> {
  const start = performance.now();
  await work();
  console.log(`${name.padEnd(34)}${((performance.now() - start) / 1000).toFixed(2).padStart(8)} s`);
}

const folder = mkdtempSync(join(tmpdir(), 'nsi-desk-bench-'));
const [file, copies] = [join(folder, 'nsi.html'), join(folder, 'class')];
const names = readdirSync(SAMPLES).sort();
for (let index = 0; index < size; index++) {
  const name = names[index % names.length];
  cpSync(join(SAMPLES, name), join(copies, `${index}-${name}`), { recursive: true });
}
nsi('desk', '--out', file);
console.log(`nsi.html: ${(statSync(file).size / 1e6).toFixed(1)} MB; ${size} copies of connect4`);
// A first copy leaves Python's snapshot on the disk, which only the command can keep.
nsi('grade', 'connect4', join(SAMPLES, names[0]));
await time('nsi grade --book', () => nsi('grade', 'connect4', copies, '--book', `${copies}.json`));

const browser = await launchChromium();
try {
  const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(0);
  const click = (selector: string): Promise<void> => page.locator(selector).first().click();
  await time('first screen', async () => {
    await page.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
    await page.locator('.catalogue').waitFor();
  });
  await click('.unlock');
  await page.locator('[name=phrase]').fill('a bench of a desk');
  await page.locator('[name=again]').fill('a bench of a desk');
  await time('the passphrase', async () => {
    await page.keyboard.press('Enter');
    await page.locator('.lock').waitFor();
  });
  await time('the desk, Python’s start included', async () => {
    await page.getByRole('button', { name: /^Connect Four \d/ }).click();
    await click('text=On to the copies');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      click('text=Choose a folder'),
    ]);
    await chooser.setFiles(copies);
    await page.locator('.sheet').waitFor();
    await page.locator('.progress').waitFor({ state: 'detached' });
  });
  await time('open Review', async () => {
    await click('header >> text=Review');
    await page.locator('.paper').waitFor();
  });
  await time('ten copies, seen by keyboard', async () => {
    for (let seen = 0; seen < 10; seen++) await page.keyboard.press('Control+Enter');
    await page.locator('[data-storing=false]').waitFor();
  });
  await time('a comment of 50 keys, stored', async () => {
    await page.locator('.sheet-foot textarea').pressSequentially('Good work.'.repeat(5));
    await page.locator('[data-storing=false]').waitFor();
  });
  await time('back to the class', async () => {
    await click('header >> text=Copies');
    await page.getByText('Alike copies').waitFor();
  });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
