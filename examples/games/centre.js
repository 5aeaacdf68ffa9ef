// A bot for Obstruction: nsi run ./obstruction.js --bots ./centre.js,hard
export default function centre({ random }) {
  return ({ board }, legal) => {
    const middle = (board.length - 1) / 2;
    const distance = ({ row, column }) => Math.abs(row - middle) + Math.abs(column - middle);
    const nearest = Math.min(...legal.map(distance));
    return random.choice(legal.filter((cell) => distance(cell) === nearest));
  };
}
