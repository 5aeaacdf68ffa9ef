// The console, on the pupil's page and in Review.
import { readFile } from 'node:fs/promises';
import { exercises } from '@nsi/exercises';
import { loadPythonExercise } from '@nsi/grader';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { click, download, expectAccessible, expectText, scratch, upload, visit } from './browser';
import { SOLUTION, unzip } from './class';
import { openFiles, pageOf, workOn } from './pupil';

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
const RUN = /^Exécuter$/;

const shown = (page: Page) => page.locator('.log').innerText();
const shows = (page: Page, text: string) => expectText(page, text, '.log');
const settled = (page: Page) => page.locator('.prompt:not(.running)').waitFor();

async function pupil(device = {}, exercise = exercises.connect4) {
  const page = await workOn(await pageOf(exercise), device);
  return page.on('dialog', (asked) => void asked.accept());
}

/** Replaces the open file, and runs it by the keyboard. */
async function run(page: Page, source: string) {
  await page.locator('.cm-content').fill(source);
  await page.keyboard.press('Control+e');
}

async function enter(page: Page, text: string) {
  await settled(page);
  await page.locator('.prompt textarea').fill(text);
  await page.keyboard.press('Enter');
}

const GAME = `import random
secret, essais = random.randrange(10**12), []
def jouer():
    while (mot := input("Mot ? ")) != "fin":
        essais.append(mot)
        print("reçu", mot)
if __name__ == "__main__":
    print("secret", secret)
    jouer()
`;

test('a game is played, then its state is tried at the prompt', async () => {
  const page = await pupil();
  await run(page, GAME);
  await expect
    .poll(() => page.locator('textarea:focus').getAttribute('aria-label'))
    .toBe('Votre réponse');
  const [secret] = /\d{4,}/.exec(await shown(page)) ?? [];
  await enter(page, 'été');
  await enter(page, '');
  await enter(page, 'fin');
  await enter(page, 'jouer()');
  await enter(page, 'encore');
  await enter(page, 'fin');
  await enter(page, 'n = len(essais)');
  await enter(page, 'essais, n, secret');
  await shows(page, `(['été', '', 'encore'], 3, ${secret})`);
  expect((await shown(page)).match(/reçu été/g)).toHaveLength(1);

  await settled(page);
  await page.keyboard.type('for i in range(2):\nprint(i + 40)\n\n');
  await shows(page, '40 41');
  await settled(page);
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  expect(await page.locator('.prompt textarea').inputValue()).toMatch(/^(essais|n = )/);
  await expectAccessible(page);

  await click(page, RUN);
  await page.getByLabel('Votre réponse').waitFor();
  expect(await shown(page)).toMatch(/secret \d+/);
  expect(await shown(page)).not.toContain(secret);
});

test('what is typed while Python is at work waits for its turn', async () => {
  const page = await pupil();
  await run(page, 'import time\ntime.sleep(2)\na, b = input(), input()');
  await page.locator('.prompt.running textarea:focus').waitFor();
  await page.keyboard.type('4\n5\na + b\nb + a\n');
  await shows(page, "'45' >>> b + a '54'");
});

test('the clock and chance are true, and a long computation is not cut', async () => {
  const page = await pupil();
  await run(
    page,
    `import datetime, functools, os, random, time
def tirage():
    random.seed()
    return random.random()
@functools.cache
def fond(n):
    return n and 1 + fond(n - 1)
debut = time.time()
time.sleep(0.2)
total = 0
for i in range(6_000_000):
    total += 1
print(datetime.date.today().year, time.time() - debut >= 0.19, tirage() != tirage(), total, fond(400))`,
  );
  await shows(page, `${new Date().getFullYear()} True True 6000000 400`);
});

test('an error leads to its line, in the file where it is', async () => {
  const page = await pupil();
  await openFiles(page, { 'jeu.py': 'import outils\noutils.f(0)\n' });
  await click(page, RUN);
  await shows(page, 'Ce programme importe outils');
  await openFiles(page, {
    'jeu.py': 'import outils\noutils.f(0)\n',
    'outils.py': '\ndef f(n):\n    return 1 / n\n',
  });
  await click(page, /^jeu.py$/);
  await click(page, RUN);
  await shows(page, 'jeu.py, ligne 2 outils.py, ligne 3, dans f return 1 / n ZeroDivisionError');
  expect(await shown(page)).not.toContain('Programme terminé');
  await click(page, 'outils.py, ligne 3');
  await expectText(page, 'return 1 / n', '.cm-content:focus');
  await run(page, 'print("avant")\nif True\n    pass');
  await shows(page, 'outils.py, ligne 2');
  await shows(page, 'SyntaxError');
  expect(await shown(page)).not.toContain('avant');
  await run(page, 'def f():\n    f()\nf()');
  await shows(page, 'RecursionError');
  expect(await page.locator('.failure .link').count()).toBe(2);
});

test('an endless loop costs the run, and her functions can still be tried', async () => {
  const page = await pupil();
  for (const body of ['pass', 'print("\\033[31mx\\033[0m" * 99)', 'input()']) {
    const loop = `while True:\n    try: ${body}\n    except: pass`;
    await run(page, `def f():\n    return 6 * 7\nprint("x")\n${loop}`);
    await shows(page, 'x');
    await click(page, 'Arrêter');
    await shows(page, 'Programme arrêté');
    expect((await shown(page)).length).toBeLessThan(60_000);
    await enter(page, 'f()');
    await shows(page, '42');
  }
  await run(page, 'tout = []\nwhile True:\n    tout.append(bytes(10**7))');
  await shows(page, 'MemoryError');
});

test('colours, and a screen that is cleared', async () => {
  const page = await pupil();
  await run(
    page,
    `import os
from colorama import Fore, Style
print("ancien")
os.system("cls" if os.name == "nt" else "clear")
print("10 %", end="\\r", flush=True)
print("99 %")
print(Fore.RED + "rouge" + Style.RESET_ALL, "<b>fin</b>")`,
  );
  await shows(page, '<b>fin</b>');
  expect(await shown(page)).toMatch(/^99 %\nrouge <b>fin<\/b>\n/);
  expect(await page.locator('.log [style*=color]').allInnerTexts()).toEqual(['rouge']);
});

test('the turtle draws as it goes, on a phone too', async () => {
  const page = await pupil(PHONE);
  await openFiles(page, {
    'dessin.py': 'from turtle import *\nforward(50)\ncolor(input())\ncircle(30)\ndone()\n',
  });
  await click(page, RUN);
  await page.getByLabel('Votre réponse').waitFor();
  const picture = page.getByAltText('Dessin obtenu');
  expect(await picture.getAttribute('src')).toContain('M0 0L50 0');
  await enter(page, 'red');
  await expect.poll(() => picture.getAttribute('src')).toContain('ff0000');
  await enter(page, 'color("blue")\nwhile True: circle(9)');
  await expect.poll(() => picture.getAttribute('src')).toContain('0000ff');
  await click(page, 'Arrêter');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test('she has the given files, and those that she writes outlive a run', async () => {
  const files = {
    'corrige.py': SOLUTION.replace('fonctions', 'fonctions\n\n    from donne import MOT\n'),
    'donne.py': 'MOT = open("mots.txt").read()',
  };
  const data = { 'mots.txt': btoa('abc') };
  const page = await pupil({}, await loadPythonExercise({ main: 'corrige.py', files, data }));
  await run(page, 'import donne, os\nprint(donne.MOT, sorted(os.listdir()))');
  await shows(page, "abc ['deux_fonctions.py', 'donne.py', 'mots.txt']");
  await run(page, 'open("mots.txt", "w")\nprint("vidé")');
  await page.getByRole('button', { name: 'mots.txt' }).nth(1).waitFor();
  await run(page, 'print("relu", open("mots.txt").read())');
  await shows(page, 'relu abc');
  const source =
    'f = open("scores.txt", "a")\nf.write("x")\nprint("lu", repr(open("scores.txt").read()))';
  await run(page, source);
  await shows(page, "lu ''");
  await settled(page);
  await click(page, RUN);
  await shows(page, "lu 'x'");
  await settled(page);
  await enter(page, 'f.write("y"); input()');
  await page.getByLabel('Votre réponse').waitFor();
  await click(page, 'Arrêter');
  expect(await readFile(await download(page, 'scores.txt'), 'utf8')).toBe('xxy');
});

test('a program with a window says so, and offers its files', async () => {
  const page = await pupil();
  for (const name of ['tkinter', 'pygame', 'pyxel', 'matplotlib.pyplot']) {
    await run(page, `import ${name}\ndef f():\n    return 6 * 7\n`);
    await shows(page, `une fenêtre avec ${name.split('.')[0]}`);
  }
  const file = await download(page, 'Télécharger ses fichiers');
  const files = await unzip(file);
  expect(Object.keys(files).sort()).toEqual(['connect4.py', 'fenetre.py']);
  expect(files['connect4.py']).toContain('import matplotlib');
  await enter(page, 'f()');
  await shows(page, '42');
  await run(page, 'import turtle\nturtle.onkey(print, "Up")');
  await shows(page, 'attend des touches');
  await run(page, 'try:\n    import numpy\nexcept ImportError:\n    print("sans numpy")');
  await shows(page, 'sans numpy');
});

test('the teacher plays the game that she is marking', async () => {
  const page = await visit(scratch('nsi.html'));
  await click(page, /dans la console/);
  await page.locator('.statement').waitFor();
  await click(page, 'Passer aux copies');
  await upload(page, 'Choisir un zip', { 'ada.py': GAME, 'bob.py': 'essais = "de Bob"\n' });
  await page.locator('.mark').first().waitFor();
  await click(page, /^ada/);
  await click(page, RUN);
  await enter(page, 'un');
  await enter(page, 'fin');
  await enter(page, 'essais');
  await shows(page, "['un']");
  await expectAccessible(page);
  await page.keyboard.press('Alt+ArrowDown');
  await page.locator('.console:not(.used)').waitFor();
  await page.locator('.prompt textarea').press('ArrowUp');
  await page.keyboard.press('Enter');
  await shows(page, "'de Bob'");
});
