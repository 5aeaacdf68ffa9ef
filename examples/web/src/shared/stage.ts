import { html } from './dom';

/** Where the game is drawn. With the focus on it, the keys are the game's. */
export const stage = html('div', { class: 'stage', tabindex: -1 });
