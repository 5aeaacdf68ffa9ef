import type { Text } from '@nsi/core';

export const WORDS = {
  play: { fr: 'Jouer', en: 'Play' },
  watch: { fr: 'Lecture', en: 'Play' },
  pause: { fr: 'Pause', en: 'Pause' },
  resume: { fr: 'Reprendre', en: 'Resume' },
  proceed: { fr: 'Continuer', en: 'Continue' },
  again: { fr: 'Rejouer', en: 'Play again' },
  review: { fr: 'Revoir', en: 'Replay' },
  step: { fr: 'Un pas', en: 'One step' },
  back: { fr: 'Un pas en arrière', en: 'Step back' },
  end: { fr: "Jusqu'à la fin", en: 'To the end' },
  position: { fr: 'Position dans la partie', en: 'Position in the game' },
  undo: { fr: 'Annuler', en: 'Undo' },
  save: { fr: 'Enregistrer', en: 'Save' },
  saveImage: { fr: "Enregistrer l'image", en: 'Save the image' },
  open: { fr: 'Ouvrir', en: 'Open' },
  new: { fr: 'Nouvelle partie', en: 'New game' },
  previous: { fr: 'Partie précédente', en: 'Previous game' },
  another: { fr: 'Un autre', en: 'Another' },
  freeze: { fr: "Figer l'heure", en: 'Freeze the time' },
  submit: { fr: 'Valider', en: 'Submit' },
  move: { fr: 'Votre coup', en: 'Your move' },
  ready: { fr: 'La partie commence quand vous voulez.', en: 'The game starts when you like.' },
  paused: { fr: 'En pause.', en: 'Paused.' },
  stuck: { fr: 'Ce robot ne peut pas jouer.', en: 'This bot cannot play.' },
  lookAway: { fr: 'Les autres ne regardent pas.', en: 'The others look away.' },
  whoPlays: { fr: 'Qui joue cette partie ?', en: 'Who plays this game?' },
  onlyPeople: { fr: 'Des personnes, sans robot', en: 'People, with no bot' },
  onlyBots: { fr: 'Les robots', en: 'The bots' },
  cancel: { fr: 'Ne pas ouvrir', en: 'Do not open' },
  win: { fr: 'Gagné !', en: 'You win!' },
  loss: { fr: 'Perdu.', en: 'Game over.' },
  draw: { fr: 'Partie nulle.', en: 'A draw.' },
};

export const KEY_NAMES: Partial<Record<string, Text>> = {
  arrowleft: { fr: '←', en: '←' },
  arrowright: { fr: '→', en: '→' },
  arrowup: { fr: '↑', en: '↑' },
  arrowdown: { fr: '↓', en: '↓' },
  ' ': { fr: 'Espace', en: 'Space' },
  enter: { fr: 'Entrée', en: 'Enter' },
};

export function notLoaded(id: string | null): Text | undefined {
  if (id === null) return undefined;
  return { fr: `Le jeu « ${id} » n'est pas chargé.`, en: `The game "${id}" is not loaded.` };
}
