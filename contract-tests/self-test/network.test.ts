import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { expect, onTestFinished, test } from 'vitest';
import { brainkit } from '../../scripts/test/support/cli.ts';
import { serve, useProxiedSandbox } from '../test/support.ts';

const target = useProxiedSandbox();
const altNames = [{ type: 7, ip: '127.0.0.1' }];
const certificate = generate([{ name: 'commonName', value: 'staging' }], {
  keyType: 'ec',
  algorithm: 'sha256',
  extensions: [{ name: 'subjectAltName', altNames }],
});

const passOnTo = (base: string) => (request, response) => {
  const { method, url, headers } = request;
  const forwarded = httpRequest(new URL(url, base), { method, headers }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  request.pipe(forwarded);
};

/** The sandbox behind TLS with a self-signed certificate, and a file that holds that certificate. */
async function tlsTarget() {
  const { private: key, cert } = await certificate;
  const server = createServer({ key, cert }, passOnTo(target.url()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const folder = mkdtempSync(join(tmpdir(), 'brainkit-verify-'));
  writeFileSync(join(folder, 'ca.pem'), cert);
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  return { url: `https://127.0.0.1:${server.address().port}`, trust: { NODE_EXTRA_CA_CERTS: join(folder, 'ca.pem') } };
}

async function forwardProxy() {
  const asked = [];
  const server = await serve((request, response) => {
    asked.push(`${request.method} ${request.headers['proxy-authorization']}`);
    passOnTo(target.url())(request, response);
  });
  server.on('connect', (request, socket) => {
    asked.push(`CONNECT ${request.headers['proxy-authorization']}`);
    const onward = connect(Number(request.url.split(':')[1]), '127.0.0.1', () =>
      socket.write('HTTP/1.1 200 OK\r\n\r\n'),
    );
    for (const [from, to] of [
      [socket, onward],
      [onward, socket],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  return { asked, url: server.url.replace('//', '//user:hunter2@') };
}

const verify = (url: string, env: object) =>
  brainkit(['verify', '--url', url, '--demo', '--only', 'brainfish.auth.validate', '--only', 'mcp.tools.listed'], {
    env: { GITHUB_STEP_SUMMARY: '', NO_PROXY: '', no_proxy: '', ...env },
  });

test('a self-signed certificate names its remedy, and the remedy works', async () => {
  const { url, trust } = await tlsTarget();
  expect(await verify(url, {})).toMatchObject({ code: 2, stderr: expect.stringContaining('set NODE_EXTRA_CA_CERTS') });
  expect((await verify(url, trust)).code).toBe(0);
  expect((await verify(target.url().replace('http', 'https'), {})).stderr).toContain('does not speak TLS');
});

test('HTTPS_PROXY and HTTP_PROXY are used, unless NO_PROXY names the host', async () => {
  const [{ url, trust }, proxy] = [await tlsTarget(), await forwardProxy()];
  const credentials = `Basic ${btoa('user:hunter2')}`;
  expect((await verify(url, { ...trust, HTTPS_PROXY: proxy.url })).code).toBe(0);
  expect(new Set(proxy.asked.splice(0))).toEqual(new Set([`CONNECT ${credentials}`]));
  expect((await verify(target.url(), { HTTP_PROXY: proxy.url })).code).toBe(0);
  expect(proxy.asked.splice(0)).toContain(`POST ${credentials}`);
  expect((await verify(url, { ...trust, HTTPS_PROXY: proxy.url, NO_PROXY: 'example.com,127.0.0.1' })).code).toBe(0);
  expect(proxy.asked).toEqual([]);
});

test('a proxy that is down is named, and its password is not', async () => {
  const down = await serve(() => {});
  await once(down.close(), 'close');
  for (const HTTPS_PROXY of [down.url.replace('//', '//user:hunter2@'), 'user hunter2']) {
    const { code, stderr } = await verify((await tlsTarget()).url, { HTTPS_PROXY });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^brainkit: .*HTTPS_PROXY/m)]);
    expect(stderr).not.toContain('hunter2');
  }
});
