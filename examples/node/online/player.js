// Run server.js, then this in two terminals, each with one of the addresses that it prints.
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers';
import { WebSocket } from 'ws';

let socket = connect();

function connect() {
  const next = new WebSocket(process.argv[2]);
  next.on('message', (/** @type {Buffer} */ message) => {
    const { text, isYourTurn } = JSON.parse(String(message));
    console.log(isYourTurn ? `${text}\nYour code, such as 1122?` : text);
  });
  next.on('error', () => console.log('No connection: trying again.'));
  next.on('close', (code, reason) => {
    if (code !== 4000) return setTimeout(() => (socket = connect()), 1000);
    console.error(String(reason));
    process.exit(1);
  });
  return next;
}

for await (const line of createInterface({ input: process.stdin })) {
  if (socket.readyState === WebSocket.OPEN) socket.send(line);
  else console.log('Not sent: type it again once connected.');
}
process.exit();
