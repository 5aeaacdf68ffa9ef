// Mistakes that several of the functions may show.

export const LAST_COLUMN = {
  id: 'last-column-skipped',
  name: { fr: 'dernière colonne oubliée', en: 'last column skipped' },
};
export const TOP_ROW = {
  id: 'top-row-skipped',
  name: { fr: 'ligne du haut oubliée', en: 'top row skipped' },
};
export const BOTTOM_ROW = {
  id: 'bottom-row-skipped',
  name: { fr: 'ligne du bas oubliée', en: 'bottom row skipped' },
};
