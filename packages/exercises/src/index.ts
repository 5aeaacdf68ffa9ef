export { bataille } from './bataille/exercise';
export { binaryClock } from './binary-clock/exercise';
export { cardRow } from './card-row/exercise';
export { exercises } from './catalogue';
export { connect4 } from './connect4/exercise';
export { mastermind } from './mastermind/exercise';
export { maze } from './maze/exercise';
export { tetris } from './tetris/exercise';
