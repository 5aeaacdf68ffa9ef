export { bcts, random } from './players';
export { playStraightDrops } from './straight-drops';
