// Knuth's strategy breaks one code, step by step, and then every code.
import { allCodes, breakCode, feedback, formatCode, possibleCodes } from '@nsi/mastermind';

const secret = [2, 5, 2, 1];
const history = [];
for (const guess of breakCode(secret)) {
  const { black, white } = feedback(secret, guess);
  history.push({ guess, black, white });
  const left = possibleCodes(history).length;
  console.log(`${formatCode(guess)}: ${black} black, ${white} white, ${left} still possible`);
}

const most = Math.max(...allCodes().map((code) => breakCode(code).length));
console.log(`No code takes more than ${most} guesses.`); // => No code takes more than 5 guesses.
