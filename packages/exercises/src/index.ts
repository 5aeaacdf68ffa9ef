export { bataille } from './bataille/exercise';
export { exercises } from './catalogue';
export { connect4 } from './connect4/exercise';
export { tetris } from './tetris/exercise';
