import { landingRow, playerNames, winningCells, type Disc, type View } from '@nsi/connect4';
import { classes, html } from '../shared/dom';
import { t } from '../shared/language';
import './board.css';

interface Input {
  readonly drop?: (column: number) => void;
  /** Whether the last disc is seen to fall. */
  readonly isFalling?: boolean;
}

/** "Column 4: Red, Yellow", from the bottom up. */
function describe(discs: readonly Disc[], column: number): string {
  const names = discs.flatMap((disc) => (disc ? [t(playerNames[disc])] : [])).reverse();
  const content = names.join(', ') || t({ fr: 'vide', en: 'empty' });
  return t({ fr: `Colonne ${column + 1} : ${content}`, en: `Column ${column + 1}: ${content}` });
}

/** One button a column. Red discs bear a ring and yellow ones a star. */
export function drawBoard(view: View, { drop, isFalling }: Input = {}): HTMLElement {
  const { board, connect, lastMove, turn } = view;
  const line = winningCells(board, connect);

  const columns = board[0].map((_, column) => {
    const discs = board.map((cells) => cells[column]);
    const holes = discs.map((disc, row) => {
      const isLast = lastMove?.row === row && lastMove.column === column;
      const isWinning = line.some((cell) => cell.row === row && cell.column === column);
      const look = classes(`disc player${disc}`, isLast && isFalling && 'falling');
      const hole = classes('hole', isLast && 'last', isWinning && 'winning');
      const style = `--row: ${row}`;
      return html('span', { class: hole }, disc !== 0 && html('span', { class: look, style }));
    });
    const isOpen = drop !== undefined && landingRow(board, column) >= 0;
    return html(
      'button',
      {
        id: `column-${column}`,
        class: 'column',
        'aria-label': describe(discs, column),
        'aria-describedby': `hint-${column}`,
        'aria-disabled': !isOpen,
        click: () => drop?.(column),
      },
      html('span', { class: 'slot' }, isOpen && html('span', { class: `disc player${turn}` })),
      html('span', { class: 'hint', id: `hint-${column}` }),
      ...holes,
      html('span', { class: 'number' }, String(column + 1)),
    );
  });

  const style = `--rows: ${board.length}; --columns: ${columns.length}`;
  return html('div', { class: classes('rack', line.length > 0 && 'won'), style }, ...columns);
}
