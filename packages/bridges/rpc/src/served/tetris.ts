export { playStraightDrops } from '@nsi/tetris/bots';
