import { opponent, PLAYERS, seatBots, type Player } from '@nsi/core';
import * as mastermind from '@nsi/mastermind';
import * as bots from '@nsi/mastermind/bots';
import { button, enable } from '../shared/button';
import { html, redraw } from '../shared/dom';
import { ENTER, onKeys } from '../shared/keyboard';
import { locale, t } from '../shared/language';
import { HUMAN, menu, NO, numbers, RANDOM_BOT, YES } from '../shared/menu';
import type { Help } from '../shared/page';
import { stage } from '../shared/stage';
import { playTurns } from '../shared/turn-based';
import { drawBoard } from './board';
import { drawPeg } from './peg';

const CHOICES = {
  human: HUMAN,
  random: RANDOM_BOT,
  simple: { fr: 'Robot simple', en: 'Simple bot' },
  knuth: { fr: 'Robot Knuth', en: 'Knuth bot' },
  entropy: { fr: 'Robot entropie', en: 'Entropy bot' },
};
const seats = {
  1: menu('player1', mastermind.playerNames[1], CHOICES, 'knuth'),
  2: menu('player2', mastermind.playerNames[2], CHOICES),
};
const isBot = (player: Player): boolean => seats[player].value !== 'human';

const palette = html('div', { class: 'palette' });
const eraseButton = button('erase', { fr: 'Effacer', en: 'Erase' }, erase, 'minor');
const submitButton = button('check', { fr: 'Valider', en: 'Submit' }, submit, 'primary');
const nextButton = button('right', { fr: 'Manche suivante', en: 'Next round' }, submit, 'primary');
let draft: number[] = [];
/** A round that has just ended stays on the board until the person has seen it. */
let isBetweenRounds = false;

const game = playTurns(mastermind, {
  menus: [
    seats[1],
    seats[2],
    menu('pegs', { fr: 'Pions', en: 'Pegs' }, numbers(3, 4, 5), '4'),
    menu('colours', { fr: 'Couleurs', en: 'Colours' }, numbers(4, 5, 6, 7, 8), '6'),
    menu('duplicates', { fr: 'Doublons', en: 'Duplicates' }, { true: YES, false: NO }),
  ],
  sounds: { 'guess-answered': 'tap', 'round-ended': 'good', 'game-won': 'fanfare' },
  told: ['secret-chosen', 'guess-answered', 'round-ended'],
  bots: {
    seats,
    mustWait: () => isBetweenRounds,
    choose: (player, seed): mastermind.Action =>
      seatBots(
        mastermind,
        { [player]: bots[seats[player].value as 'knuth'] },
        seed,
      )(game.match.state),
  },
  draw(events) {
    draft = [];
    isBetweenRounds = events.at(-1)?.type === 'round-ended';
    draw();
  },
  prompt,
  help,
});

/** The secret is on show only when no person has to find it. */
function shownView(): mastermind.View {
  const { coder } = game.match.view();
  const view = game.match.view(isBot(opponent(coder)) ? coder : null);
  if (!isBetweenRounds) return view;
  return { ...view, ...view.finished.at(-1), round: view.round - 1, phase: 'over' };
}

function canDraft(): boolean {
  return game.isHumanTurn && !isBetweenRounds;
}

function draw(): void {
  const view = shownView();
  redraw(stage, drawBoard(view, canDraft() ? draft : undefined));
  const current = stage.querySelector<HTMLElement>('.current');
  current?.parentElement?.scrollTo(0, current.offsetTop - stage.clientHeight / 2);
  redraw(palette, ...Array.from({ length: view.colours }, (_, colour) => colourButton(colour)));
  enable(eraseButton, draft.length > 0);
  enable(submitButton, draft.length === view.pegs);
  eraseButton.hidden = submitButton.hidden = view.phase === 'over';
  nextButton.hidden = !isBetweenRounds;
}

function colourButton(colour: number): HTMLElement {
  const label = t({ fr: `Couleur ${colour + 1}`, en: `Colour ${colour + 1}` });
  const attributes = { id: `colour-${colour}`, class: 'button', 'aria-label': label };
  const element = html('button', { ...attributes, click: () => place(colour) }, drawPeg(colour));
  enable(element, canDraft());
  return element;
}

function prompt(): string {
  const { outcome, toPlay } = game.match;
  const view = game.match.view();
  if (outcome) {
    const [player, scores] = [outcome.winner, view.scores];
    return mastermind.narrate(
      player ? { type: 'game-won', player, scores } : { type: 'game-drawn', scores },
      locale,
    );
  }
  if (isBetweenRounds) return '';
  if (view.phase === 'coding') {
    return t({
      fr: `Au joueur ${toPlay[0]} de cacher un code.`,
      en: `Player ${toPlay[0]} to hide a code.`,
    });
  }
  if (view.history.length === 0) {
    return t({
      fr: `Au joueur ${toPlay[0]} de trouver le code.`,
      en: `Player ${toPlay[0]} to find the code.`,
    });
  }
  const { length } = mastermind.possibleCodes(view.history, view);
  return t({ fr: `Codes encore possibles : ${length}.`, en: `Codes still possible: ${length}.` });
}

function place(colour: number): void {
  const { pegs, colours } = game.match.view();
  if (canDraft() && colour < colours && draft.length < pegs) draft.push(colour);
  draw();
}

function erase(): void {
  draft.pop();
  draw();
}

function submit(): void {
  if (isBetweenRounds) game.refresh();
  else if (draft.length === game.match.view().pegs) game.play(draft);
}

/** A person who takes a bot's place before the first guess hides a code of her own. */
function takeOver(player: Player): void {
  const { coder, phase, history } = game.match.view();
  if (isBot(player) || coder !== player || phase !== 'decoding' || history.length > 0) return;
  game.match.undo();
  game.refresh();
}

function help(): Help {
  const { colours } = game.match.view();
  return {
    help: {
      fr: "L'un cache un code, l'autre le cherche, puis on échange les rôles. Une marque noire signale un pion bien placé, une blanche un pion mal placé.",
      en: 'One hides a code, the other seeks it, then the roles swap. A black mark is a peg in the right place, a white one a peg in the wrong place.',
    },
    keys: [
      [`1–${Math.min(colours, 9)} ⌫`, { fr: 'poser, effacer un pion', en: 'place, erase a peg' }],
      [ENTER, { fr: 'valider', en: 'submit' }],
    ],
  };
}

for (const player of PLAYERS)
  seats[player].element.addEventListener('change', () => takeOver(player));
onKeys({ backspace: erase, enter: submit });
for (let colour = 0; colour < 9; colour++) onKeys({ [colour + 1]: () => place(colour) });

game.open(palette, eraseButton, submitButton, nextButton);
