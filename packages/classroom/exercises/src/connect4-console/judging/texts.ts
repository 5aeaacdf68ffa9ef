import type { Text } from '@nsi/core';
import { text } from '@nsi/grader';
import type { CallError } from '@nsi/sandbox';

/** Why a copy has no mark. */
export const CAUSES = {
  'other-size': text(
    'La grille ne semble pas avoir 7 colonnes et 6 lignes : à corriger à la main.',
    'The board does not seem to have 7 columns and 6 rows: mark it by hand.',
  ),
  'never-ends': text(
    'Aucun alignement essayé n’arrête la partie : soit la victoire n’y met jamais fin, soit le jeu ne se joue pas avec une seule réponse par coup. À corriger à la main.',
    'No line that was tried stops the game: either a win never ends it, or a move is not one answer. Mark it by hand.',
  ),
  'not-two-players': text(
    'Rien ne prouve que deux personnes jouent tour à tour, avec une seule réponse par coup (jeu contre l’ordinateur, plusieurs questions par coup ?) : à corriger à la main.',
    'Nothing proves that two people take turns, with one answer a move (a game against the computer, several questions a move?): mark it by hand.',
  ),
  lost: text(
    'Aucune suite de réponses essayée ne mène à une partie à deux joueurs : à corriger à la main.',
    'No answers that were tried lead to a game for two players: mark it by hand.',
  ),
  elsewhere: text(
    'Le programme ne démarre pas ici, peut-être faute d’un fichier ou d’une option qu’il trouve chez l’élève : à corriger à la main.',
    'The program does not start here, perhaps for want of a file or an option that it has on the pupil’s machine: mark it by hand.',
  ),
  interrupts: text(
    'En cours de partie, le programme pose une question qui n’est ni un coup ni une fin : à corriger à la main.',
    'In mid-game, the program asks a question that is neither a move nor an end: mark it by hand.',
  ),
  exhausted: text(
    'Le programme demande trop de temps ou de mémoire pour jouer toutes les parties : à corriger à la main.',
    'The program takes too much time or memory for all the games to be played: mark it by hand.',
  ),
  neverAsks: text(
    'Le programme se termine sans poser aucune question : il n’y a pas de partie à jouer.',
    'The program ends without asking anything: there is no game to play.',
  ),
  libraries: (names: readonly string[]) =>
    text(
      `Le programme ouvre une fenêtre ou utilise une bibliothèque absente (${names.join(', ')}), et n’a pas pu être joué : à corriger à la main.`,
      `The program opens a window or uses a missing library (${names.join(', ')}), and could not be played: mark it by hand.`,
    ),
};

/** Why the teacher should look at a copy that has a mark. */
export const DOUBTS = {
  alwaysCrashes: text(
    'Le programme plante quoi que l’on tape : ses fonctions sont peut-être justes.',
    'The program crashes whatever is typed: its functions may be right.',
  ),
  drawLikeWin: text(
    'Un match nul s’annonce avec les mêmes mots qu’une victoire : impossible de vérifier qu’une victoire au 42ᵉ coup en est une.',
    'A draw is announced in the same words as a win, so a win on move 42 could not be checked.',
  ),
  winAndDraw: text(
    'Une victoire au 42ᵉ coup est annoncée à la fois comme victoire et comme match nul.',
    'A win on move 42 is announced both as a win and as a draw.',
  ),
  sharedCrash: text('Un même plantage coûte plusieurs tâches.', 'One crash costs several tasks.'),
  lostTurn: text(
    'Un joueur semble perdre son tour en cours de partie : cette seule faute peut coûter plusieurs tâches.',
    'A player seems to lose a turn in mid-game: that one fault may cost several tasks.',
  ),
  unknownEnd: text(
    'Des parties s’arrêtent trop tôt sans cause reconnue : la faute revient peut-être à une autre tâche.',
    'Some games end too soon for no known cause: the fault may belong to another task.',
  ),
  secondRefusal: text(
    'La faute n’apparaît que lorsqu’une colonne pleine et une saisie invalide se suivent.',
    'The fault only shows when a full column and an invalid answer follow each other.',
  ),
  untried: text(
    'Une faute d’une autre tâche arrête toutes les parties prévues pour celle-ci : les points sont accordés sans vérification.',
    'Another task’s fault stops every game meant for this one: its points are given unchecked.',
  ),
  oneSided: text(
    'Seules les victoires de l’un des deux joueurs arrêtent la partie à temps : une seule faute coûte sans doute les trois tâches de victoire.',
    'Only one player’s wins end the game on time: one fault probably costs the three tasks on winning.',
  ),
  otherSpelling: text(
    'Le programme annonce des colonnes de 1 à 7, mais il a été joué de 0 à 6, ce qu’il accepte mieux.',
    'The program announces columns 1 to 7, but was played with 0 to 6, which it takes better.',
  ),
  misnamed: text(
    'Le gagnant annoncé semble être le perdant.',
    'The winner who is announced seems to be the loser.',
  ),
  versions: (file: string, others: readonly string[]) =>
    text(
      `C’est ${file} qui est noté, mais la copie contient d’autres programmes : ${others.join(', ')}.`,
      `${file} is marked, but the copy holds other programs: ${others.join(', ')}.`,
    ),
  neverStarted: (name: string) =>
    text(
      `Le programme ne lance pas sa partie : elle a été jouée en appelant ${name}().`,
      `The program does not start its game: it was played by calling ${name}().`,
    ),
  otherFile: (file: string) =>
    text(
      `Le fichier qui semblait le principal n’a pas pu être joué : c’est ${file} qui est noté.`,
      `The file that seemed the main one could not be played: ${file} is marked instead.`,
    ),
  libraries: (names: readonly string[]) =>
    text(
      `Le programme utilise des bibliothèques absentes ou imitées (${names.join(', ')}) : un échec peut venir de là.`,
      `The program uses libraries that are missing or imitated (${names.join(', ')}): a failure may come from there.`,
    ),
};

/** What a pupil reads about a task. */
export const MESSAGES = {
  passed: text('Toutes les parties se déroulent comme prévu.', 'Every game goes as it should.'),
  untried: text('Cette tâche n’a pas pu être essayée.', 'This task could not be tried.'),
  noGame: text('Le programme ne fait jouer aucune partie.', 'The program offers no game to play.'),
  'win-missed': text(
    'La partie continue alors que le dernier coup aligne quatre pions.',
    'The game goes on, though the last move lines up four discs.',
  ),
  'false-win': text(
    'La partie s’arrête alors que personne n’a aligné quatre pions.',
    'The game ends, though nobody has four discs in a line.',
  ),
  'draw-missed': text(
    'La partie continue alors que la grille est pleine.',
    'The game goes on, though the board is full.',
  ),
  'early-draw': text(
    'La partie s’arrête sans gagnant alors qu’il reste de la place.',
    'The game ends with no winner, though there is still room.',
  ),
  'win-called-draw': text(
    'Le 42ᵉ coup aligne quatre pions, mais le programme annonce un match nul.',
    'Move 42 lines up four discs, but the program announces a draw.',
  ),
  'not-refused': (keys: string) =>
    text(
      `Après ${keys}, le même joueur doit rejouer sur la même grille, et la partie se finir comme sans cette erreur.`,
      `After ${keys}, the same player must play again on the same board, and the game end as it would without that slip.`,
    ),
  crash: ({ kind, type, message }: CallError): Text =>
    kind === 'exception' || kind === 'syntax'
      ? text(
          `Le programme plante (${type} : ${message}).`,
          `The program crashes (${type}: ${message}).`,
        )
      : text(
          'Le programme tourne sans fin, sans rien demander.',
          'The program runs for ever, and asks nothing.',
        ),
};

export const ENDINGS = {
  win: text('la partie s’arrête sur une victoire', 'the game ends in a win'),
  draw: text('la partie s’arrête sur un match nul', 'the game ends in a draw'),
  goesOn: text('la partie continue', 'the game goes on'),
  stops: text('la partie s’arrête', 'the game ends'),
  crash: text('le programme plante', 'the program crashes'),
  starts: text('une partie commence', 'a game starts'),
  askedAgain: text('le même joueur rejoue', 'the same player plays again'),
};

/** The usual mistakes, by the id that a planted fault gives. */
export const MISTAKES = {
  three: text('trois pions suffisent à gagner', 'three discs are enough to win'),
  gap: text('des pions qui ne se touchent pas sont comptés', 'discs that do not touch are counted'),
  wrap: text(
    'un alignement sort par un bord et rentre par un autre',
    'a line leaves by one edge and comes back by another',
  ),
};
