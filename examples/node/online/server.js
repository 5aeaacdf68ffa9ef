// Mastermind for two people. Each gets a private address, and may leave and come back to it.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { isGameError, Match } from '@nsi/core';
import * as mastermind from '@nsi/mastermind';
import { WebSocketServer } from 'ws';

const match = new Match(mastermind, { rounds: 2 });
const seats = new Map(match.players.map((player) => [`/${randomUUID()}`, player]));
const server = new WebSocketServer({ host: '127.0.0.1', port: 0, maxPayload: 1000 });

server.on('connection', (socket, { url = '' }) => {
  socket.on('error', () => socket.terminate());
  const player = seats.get(url);
  if (!player) {
    socket.close(4000, 'No seat has this address.');
    return;
  }

  // A player is sent their own view, never the state.
  /** @param {readonly mastermind.Event[]} events */
  const show = (events) => {
    const told = events.map((event) => mastermind.narrate(event, 'en'));
    const text = [...told, mastermind.toText(match.view(player), 'en')].join('\n');
    socket.send(JSON.stringify({ text, isYourTurn: match.toPlay.includes(player) }));
  };
  show([]);
  socket.on('close', match.subscribe(show));
  socket.on('message', (/** @type {Buffer} */ typed) => {
    try {
      match.play(mastermind.parseAction(String(typed)), { player });
    } catch (error) {
      if (!isGameError(error)) throw error;
      socket.send(JSON.stringify({ text: error.text.en, error: error.code }));
    }
  });
});

await once(server, 'listening');
const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
for (const path of seats.keys()) console.log(`ws://127.0.0.1:${port}${path}`);
