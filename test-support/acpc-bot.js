// An ACPC client for tests: `node acpc-bot.js CONDUCT HOST PORT`. It answers every state, also out of
// turn, with a call or with ACTION. From its third hand on it behaves as CONDUCT says, except that
// `hang` never answers, so that no answer has to beat a short limit. What it hears goes to
// heard/PID.txt.
import { spawn } from 'node:child_process';
import { appendFileSync, mkdirSync } from 'node:fs';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

const [conduct, host, port] = process.argv.slice(2);
const note = (pid, text) => appendFileSync(`heard/${pid}.txt`, text);
mkdirSync('heard', { recursive: true });
note(process.pid, '');

if (conduct === 'hang' || conduct === 'absent') {
  process.on('SIGTERM', () => {});
  note(spawn(process.execPath, ['-e', 'setInterval(() => {}, 1e6)'], { stdio: 'ignore' }).pid, '');
}

function misbehave(socket, state) {
  if (conduct === 'nonsense') socket.write(`${state}:zebra\r\n`);
  if (conduct === 'chatty') socket.write(`thinking ${'x'.repeat(1 << 17)}\r\n${state}:K\r\n`);
  if (conduct !== 'exit') return;
  console.error('out of ideas');
  socket.end(() => process.exit(3));
}

const goodHands = { good: Infinity, sore: Infinity, hang: 0 }[conduct] ?? 2;

if (conduct === 'sore') process.exitCode = 4;

if (conduct !== 'absent') {
  const socket = connect({ host, port: Number(port), noDelay: true }).on('error', () => {});
  socket.write(conduct === 'rude' ? 'HELLO\n' : 'VERSION:2.0.0 test bot\r\n# a comment\r\n');
  createInterface({ input: socket })
    .on('error', () => {})
    .on('line', (state) => {
      note(process.pid, `${state}\n`);
      if (Number(state.split(':')[2]) >= goodHands) misbehave(socket, state);
      else socket.write(`${state}:${process.env.ACTION ?? 'c'}\r\n`);
    });
}
