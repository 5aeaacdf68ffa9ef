export { bcts, placer, random } from './players';
export { playStraightDrops } from './straight-drops';
