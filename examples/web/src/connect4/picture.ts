import { fromMoves } from '@nsi/connect4';
import { drawBoard } from './board';

export { title } from '@nsi/connect4';

export const picture = (): Element => drawBoard(fromMoves('4453355246632'));
