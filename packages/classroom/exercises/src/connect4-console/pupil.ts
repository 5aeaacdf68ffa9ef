import type { Text } from '@nsi/core';
import { defineExercise, text, type Exercise } from '@nsi/grader';
import given from './given.py';
import { marker } from './marker';

function game(columns: string): Text {
  const lines = columns.replace(/((?:\w+, ){20}\w+,) /g, '$1\n');
  return text(
    `À essayer, avec des colonnes de 1 à 7 :\n${lines}`,
    `To try, with columns from 1 to 7:\n${lines}`,
  );
}

const screen = (turn: string, win: string): string => `1 2 3 4 5 6 7
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .
O O O . . . .
X X X . . . .
${turn} 4
1 2 3 4 5 6 7
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .
O O O . . . .
X X X X . . .
${win}`;

export const connect4Console: Exercise = defineExercise({
  id: 'connect4-console',
  title: text('Puissance 4 dans la console', 'Connect Four in the console'),
  statement: text(
    'Écrivez un Puissance 4 complet, qui démarre quand on lance le fichier. Deux personnes jouent tour à tour au même clavier, sur une grille de 7 colonnes et 6 lignes. À chaque coup, le programme pose une seule question avec input : la colonne. Le pion tombe dans la case libre la plus basse. Le premier qui aligne quatre de ses pions gagne : le programme l’annonce, et la partie s’arrête. Votre programme sera corrigé en y jouant plusieurs centaines de parties : les six points ci-dessous sont des comportements à obtenir, et non des fonctions à écrire.',
    'Write a whole Connect Four, which starts when the file is run. Two people take turns at one keyboard, on a board of 7 columns and 6 rows. At each move, the program asks one question with input: the column. The disc falls to the lowest free cell. The first to line up four discs wins: the program says so, and the game ends. Your program will be marked by playing several hundred games on it: the six items below are things that it must do, not functions to write.',
  ),
  illustration: text(
    screen('Joueur X, quelle colonne ?', 'Le joueur X a gagné !'),
    screen('Player X, which column?', 'Player X wins!'),
  ),
  free: [
    text(
      'Le nom et le nombre des fonctions, des classes et des fichiers. Les deux fonctions fournies sont facultatives.',
      'The names and the number of functions, classes and files. The two given functions are optional.',
    ),
    text(
      'L’affichage, les messages, et le nom des colonnes : de 1 à 7, de 0 à 6 ou de A à G.',
      'The display, the messages, and the names of the columns: 1 to 7, 0 to 6 or A to G.',
    ),
    text(
      'Les questions avant la partie (prénoms, menu, symboles), et ce qui la suit : quitter, proposer de rejouer ou recommencer.',
      'The questions before the game (names, a menu, symbols), and what follows it: leaving, offering another game, or starting again.',
    ),
  ],
  notJudged: [
    text(
      'Le dessin de la grille et le nom du gagnant.',
      'How the board is drawn, and the winner’s name.',
    ),
    text('Le jeu contre l’ordinateur.', 'Playing against the computer.'),
    text('La qualité du code.', 'The quality of the code.'),
  ],
  given,
  marker,
  tasks: [
    {
      id: 'victoire_ligne',
      points: 4,
      statement: text(
        'Quatre pions d’un même joueur côte à côte arrêtent aussitôt la partie, où qu’ils soient et quel que soit le dernier posé. Trois pions ne suffisent pas, et une ligne ne continue pas d’un bord à l’autre.',
        'Four discs of one player side by side end the game at once, wherever they are and whichever came last. Three are not enough, and a row does not carry on from one edge to the other.',
      ),
      example: game('1, 1, 2, 2, 4, 4, 3'),
    },
    {
      id: 'victoire_colonne',
      points: 3,
      statement: text(
        'De même pour quatre pions l’un sur l’autre, dans n’importe quelle colonne et jusqu’en haut.',
        'Likewise for four discs on top of one another, in any column and up to the top.',
      ),
      example: game('7, 1, 7, 1, 7, 1, 7'),
    },
    {
      id: 'victoire_diagonale',
      points: 5,
      statement: text(
        'De même pour quatre pions en diagonale, qu’elle monte ou qu’elle descende.',
        'Likewise for four discs on a diagonal, whether it rises or falls.',
      ),
      example: game('1, 2, 2, 3, 4, 3, 3, 4, 5, 4, 4'),
    },
    {
      id: 'match_nul',
      points: 2,
      statement: text(
        'Quand la grille est pleine sans alignement, le programme annonce un match nul et la partie s’arrête. Si le 42ᵉ pion aligne quatre pions, c’est une victoire.',
        'When the board is full with no line, the program announces a draw and the game ends. If the 42nd disc makes a line, it is a win.',
      ),
      example: game(
        '1, 3, 3, 1, 1, 3, 3, 1, 1, 3, 3, 1, 2, 4, 4, 2, 2, 4, 4, 2, 2, 4, 4, 2, 5, 7, 7, 5, 5, 7, 7, 5, 5, 7, 7, 5, 6, 6, 6, 6, 6, 6',
      ),
    },
    {
      id: 'colonne_pleine',
      points: 3,
      statement: text(
        'Une colonne pleine est refusée : la grille ne change pas et le même joueur rejoue, autant de fois qu’il le faut.',
        'A full column is refused: the board does not change and the same player is asked again, as often as it takes.',
      ),
      example: game('4, 4, 4, 4, 4, 4, 4'),
    },
    {
      id: 'saisie_invalide',
      points: 3,
      statement: text(
        'De même pour une colonne qui n’existe pas et pour un mot, sans que le programme plante.',
        'Likewise for a column that does not exist and for a word, with no crash.',
      ),
      example: game('8, 0, zut, 4'),
    },
  ].map((task) => ({ ...task, cases: [] })),
});
