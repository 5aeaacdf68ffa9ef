import type { Locale } from '@nsi/core';

// A seed draws a word by its rank: to change a list is to change the games that were saved.
const FRENCH = `
  abeille abricot aéroport aiguille algorithme ampoule ananas araignée arc-en-ciel armoire
  aventure baleine bateau bibliothèque bicyclette binaire boîte bougie boulanger boussole
  bouteille brouillard cabane cahier calendrier camion campagne canard caractère carotte
  cartable cascade cerise chameau champignon chapeau château chemin cheval chocolat
  cinéma citrouille clavier colline concert coquillage crayon crocodile cuisine dauphin
  désert dictionnaire dimanche dragon échelle école écran écureuil éléphant entier
  escalier escargot étoile fantôme fenêtre feuille fichier flèche fonction fontaine
  forêt fourmi framboise fromage fusée galaxie garçon gâteau girafe glaçon
  grenouille guitare hérisson hibou hiver hôpital horloge imprimante jardin jongleur
  journal kangourou labyrinthe lanterne leçon légume logiciel losange lumière lycée
  machine maïs manège matrice mémoire miroir montagne moulin musique navire
  nuage océan octet oiseau orage orchestre ordinateur oxygène papillon parapluie
  peinture piano pirate pixel planète poisson printemps processeur programme pyramide
  question renard réseau rivière robot rythme sablier serpent serveur soleil
  sorcière souris tableau tambour téléphone tempête théâtre tortue trésor triangle
  vacances valise variable village violon voilier volcan voyage wagon zèbre`;

const ENGLISH = `
  adventure airport algorithm anchor apricot autumn balloon basket bicycle binary
  blanket bottle bridge browser bubble butterfly cabbage calendar camera candle
  captain carpet carrot castle cherry chimney chocolate circus compass compiler
  computer concert cottage crocodile crystal curtain desert diamond dictionary dolphin
  dragon eclipse elephant engine envelope feather festival folder forest fountain
  function galaxy garden giraffe glacier guitar hammer harvest hedgehog holiday
  hospital integer island jacket jigsaw journey juggler jungle kangaroo kettle
  keyboard kingdom kitchen ladder lantern lemon library lighthouse lizard machine
  magnet market matrix meadow memory mirror monkey mountain museum mushroom
  needle network notebook ocean octopus orange orchestra oxygen painting parrot
  pencil penguin pepper piano picnic pirate pixel planet pocket printer
  processor pumpkin puzzle pyramid question rabbit rainbow rhythm river robot
  rocket sandwich school screen server shadow software spider squirrel staircase
  station strawberry summer sunflower telephone thunder ticket tiger tortoise treasure
  triangle trumpet tunnel umbrella valley variable village violin volcano voyage
  wagon walnut weather whistle windmill window winter wizard yellow zebra`;

/** The game's own words, in each language. */
export const WORDS: Readonly<Record<Locale, readonly string[]>> = {
  fr: FRENCH.trim().split(/\s+/),
  en: ENGLISH.trim().split(/\s+/),
};
