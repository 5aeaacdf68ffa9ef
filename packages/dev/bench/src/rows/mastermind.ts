import { allCodes, breakCode, type BreakOptions } from '@nsi/mastermind';
import { timed, type Row } from '../row';

function breakingAll(id: string, pegs: number, options: BreakOptions, total: number): Row {
  const measure = (): ReturnType<typeof timed> => {
    const secrets = allCodes({ pegs, colours: options.colours });
    return timed(secrets.length, () =>
      secrets.reduce((guesses, secret) => guesses + breakCode(secret, options).length, 0),
    );
  };
  return {
    id,
    unit: 'codes',
    expected: String(total),
    contenders: [{ name: '@nsi/mastermind', measure }],
  };
}

export const codeBreaking = [
  breakingAll('mastermind-4x6-knuth', 4, { colours: 6 }, 5801),
  // The published total is for this opening, which Knuth's rule would not choose.
  breakingAll('mastermind-5x8-knuth', 5, { colours: 8, opening: [0, 0, 1, 1, 2] }, 183775),
  breakingAll('mastermind-5x8-most-parts', 5, { colours: 8, strategy: 'most-parts' }, 181834),
];
