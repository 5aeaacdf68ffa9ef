const decimal = (value: number): string => String(Math.round(value * 100) / 100);

const en = {
  number: decimal,
  labelled: (label: string, text: string) => `${label}: ${text}`,
  /** The statuses, told apart without colour. */
  sign: { passed: '✓', failed: '✗', missing: '–', waiting: '…', untried: '?' },
  status: {
    passed: 'passed',
    failed: 'to fix',
    missing: 'missing',
    waiting: 'waiting',
    untried: 'not tried',
  },
  mean: 'Mean',
  median: 'Median',
  range: 'Range',
  line: 'line',
  mistake: 'Likely mistake',
  drawingOf: (task: string) => `Drawing of ${task}`,
  example: 'A case where the program goes wrong',
  call: 'Tried',
  expected: 'Expected',
  got: 'Got',
  printed: 'Printed',
  test: 'A test to paste in the program',
  paste: 'Paste this test after your code. It fails now, and should pass once that is fixed.',
  retry: 'Run this case',
};

const fr: typeof en = {
  number: (value) => decimal(value).replace('.', ','),
  labelled: (label, text) => `${label} : ${text}`,
  sign: en.sign,
  status: {
    passed: 'réussie',
    failed: 'à corriger',
    missing: 'manquante',
    waiting: 'en attente',
    untried: 'non essayée',
  },
  mean: 'Moyenne',
  median: 'Médiane',
  range: 'Extrêmes',
  line: 'ligne',
  mistake: 'Erreur probable',
  drawingOf: (task) => `Dessin de ${task}`,
  example: 'Un cas où le programme se trompe',
  call: 'Essai',
  expected: 'Attendu',
  got: 'Obtenu',
  printed: 'Affiché',
  test: 'Un test à coller dans le programme',
  paste:
    'Collez ce test après votre code. Il échoue pour l’instant et doit réussir après correction.',
  retry: 'Rejouer ce cas',
};

/** What the components say, by language. */
export const MARK_WORDS = { fr, en };
