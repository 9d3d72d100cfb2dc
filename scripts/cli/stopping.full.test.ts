import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { clientsOf, scratchFolder } from '../../server/test/support/servers.ts';
import { cliPath, startBrainkit } from '../test/support/cli.ts';

const env = { ...process.env, BRAINFISH_API_URL: 'http://127.0.0.1:9' };
const isRefused = (url: string) =>
  fetch(url).then(
    () => false,
    () => true,
  );

/** A server whose stderr is a pipe that nobody reads. */
async function startUnread(command: string[], stderr: 'pipe' | number = 'pipe') {
  const child = spawn(process.execPath, [cliPath, ...command, '--port=0'], { env, stdio: ['pipe', 'pipe', stderr] });
  onTestFinished(() => {
    child.kill('SIGKILL');
    child.stderr?.destroy();
  });
  const [banner] = await once(child.stdout, 'data');
  return { child, exited: once(child, 'exit'), url: String(banner).match(/http:\/\/[\d.:]+/)[0] };
}

/** Sends many requests down one connection, and waits for the last answer. */
async function flood(url: string, count: number) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  const request = (connection: string) =>
    `GET /missing HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: ${connection}\r\n\r\n`;
  socket.resume().write(request('keep-alive').repeat(count) + request('close'));
  await once(socket, 'close');
}

test.each([
  [['serve', '--sandbox'], 4000],
  [['gateway'], 4000],
])('%j stops though nobody reads its log', async (command, requests) => {
  const { child, exited, url } = await startUnread(command);
  await flood(url, requests);
  child.kill('SIGTERM');
  // The signal ends it at the deadline, which also shows that the log was stuck.
  expect(await exited).toEqual([null, 'SIGTERM']);
  expect(await isRefused(url)).toBe(true);
});

// Prism logs after it answers, so a flood alone may not have filled the mock's log when the signal comes.
test.each([
  [['serve', '--sandbox'], 0],
  [['mock'], 1000],
])('%j stops though its unread log has no room for its first line', async (command, requests) => {
  const path = join(scratchFolder(), 'log');
  execFileSync('mkfifo', [path]);
  const pipe = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
  onTestFinished(() => closeSync(pipe));
  expect(() => {
    for (;;) writeSync(pipe, 'x'.repeat(4096));
  }).toThrow('EAGAIN');
  const { child, exited, url } = await startUnread(command, pipe);
  await flood(url, requests);
  child.kill('SIGTERM');
  expect(await exited).toEqual([null, 'SIGTERM']);
  expect(await isRefused(url)).toBe(true);
});

test('a server that stops has logged every request', async () => {
  const { child, url } = await startUnread(['serve', '--sandbox']);
  const log = text(child.stderr);
  await flood(url, 99);
  child.kill('SIGTERM');
  expect((await log).match(/"status":404/g)).toHaveLength(100);
});

test.each([[['serve', '--sandbox']], [['gateway']]])(
  '%j waits for a request, until a second signal',
  async (command) => {
    const { child, exited, url } = await startUnread(command);
    const unfinished = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
    unfinished.write('GET /health HTTP/1.1\r\n');
    await fetch(`${url}/health`);
    child.kill('SIGTERM');
    await expect.poll(() => isRefused(url)).toBe(true);
    await setTimeout(300);
    child.kill('SIGINT');
    expect(await exited).toEqual([null, 'SIGINT']);
  },
);

test("a server stops while a write waits for another process's lock", async () => {
  const folder = scratchFolder();
  const { url, stop } = await startBrainkit(['serve', `--data=${folder}`]);
  const { brainbase } = clientsOf(url);
  const other = new Libsql(join(folder, 'brainkit.db'));
  onTestFinished(() => void other.close());
  other.exec('begin immediate');
  const write = expect(brainbase.createAgent({ title: 'Waiting' })).rejects.toThrow();
  await brainbase.listAgents();
  await stop();
  await write;
});
