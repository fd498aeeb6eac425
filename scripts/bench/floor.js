// The floor: the least that a `node:net` server does to answer a line.
// Usage: node floor.js <bytes for the sender> <bytes for everyone else>
import { Buffer } from 'node:buffer';
import { createServer } from 'node:net';
import process from 'node:process';

const LINE_FEED = 10;
const GO_AHEAD = Buffer.from([255, 249]);

/**
 * A text that ends as a prompt does, so that one driver reads both servers.
 * @param {number} size
 * @returns {Buffer}
 */
function fixedText(size) {
  return Buffer.concat([Buffer.alloc(size - GO_AHEAD.length, 'x'), GO_AHEAD]);
}

const [answerSize, broadcastSize] = process.argv.slice(2).map(Number);
const answer = fixedText(answerSize);
const broadcast = broadcastSize > 0 ? fixedText(broadcastSize) : null;
const sockets = new Set();

const server = createServer({ noDelay: true }, (socket) => {
  sockets.add(socket);
  socket.on('close', () => sockets.delete(socket));
  socket.on('error', () => socket.destroy());
  socket.on('data', (chunk) => {
    for (const byte of chunk) {
      if (byte !== LINE_FEED) continue;
      socket.write(answer);
      if (broadcast) for (const other of sockets) if (other !== socket) other.write(broadcast);
    }
  });
  socket.write(GO_AHEAD);
});

server.listen(0, '127.0.0.1', () => {
  process.stdout.write(`The floor is listening on 127.0.0.1:${server.address().port}.\n`);
});
