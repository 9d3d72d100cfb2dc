import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { BoundedHttp } from './transport.ts';

test('a refusal that comes while the body is still being sent is read, each time on a new connection', async () => {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request);
    response.writeHead(413).end('Too large');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const http = new BoundedHttp(url, 30);
  for (const size of [1, 1, 2 ** 25]) {
    const reply = await http.send({ url, method: 'POST', headers: {}, body: ' '.repeat(size) });
    expect(reply).toMatchObject({ status: 413, text: 'Too large' });
  }
  expect(seen.map(({ headers }) => headers.connection)).toEqual(['keep-alive', 'keep-alive', 'keep-alive']);
  expect(new Set(seen.map(({ socket }) => socket)).size).toBe(3);
});
