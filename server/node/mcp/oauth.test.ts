import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { brainkit } from '../../../scripts/test/support/cli.ts';
import {
  beginOAuth,
  connectByOAuth,
  gatewayTo,
  mcpClients,
  postForm,
  redirectUri,
  registerClient,
  rpc,
  toolCall,
} from '../../test/support/mcp.ts';
import { scratchFolder, serve, serveFolder } from '../../test/support/servers.ts';

const statusWith = async (url: string, token: string) =>
  (await rpc(url, toolCall('validate_token'), { authorization: `Bearer ${token}` })).status;
const refused = { status: 400, error: 'invalid_grant' };

describe.for(['the server', 'a gateway'])('the consent page of %s', (kind) => {
  const begin = async () => {
    const { url } = await serve();
    return beginOAuth(kind === 'a gateway' ? (await gatewayTo(url)).url : url);
  };
  const valuesIn = (page: string) => [...page.matchAll(/type="password" value="(.*?)"/g)].map(([, value]) => value);

  test('keeps the agent key, as text, after a wrong token', async () => {
    const response = await (await begin()).consent({ api_token: 'bf_api_wrong', agent_key: 'a"><b>' });
    expect([response.status, response.headers.get('cache-control')]).toEqual([400, 'no-store']);
    expect(valuesIn(await response.text())).toEqual(['', 'a&quot;&gt;&lt;b&gt;']);
  });

  test("refuses an unknown agent key and another team's, and keeps the token", async () => {
    const { consent } = await begin();
    for (const agent_key of ['agent_wrong', 'agent_demo_outsider']) {
      const page = await (await consent({ agent_key })).text();
      expect(page).toContain('did not accept that agent key');
      expect(valuesIn(page)).toEqual(['bf_api_demo', '']);
    }
    expect((await consent({ agent_key: 'agent_demo' })).status).toBe(303);
    expect((await consent({ api_token: 'bf_api_demo_readonly', agent_key: 'agent_demo' })).status).toBe(303);
  });
});

test('an agent key that cannot be checked does not stop consent', async () => {
  const { consent } = await beginOAuth((await serve({ rateLimit: 1 })).url);
  await consent({ agent_key: 'agent_demo' });
  expect((await consent({ agent_key: 'agent_demo' })).status).toBe(303);
});

test('a code works once, for its own client, verifier, redirect URI and resource', async () => {
  const { url } = await serve();
  const [flow, other] = [await beginOAuth(url), await beginOAuth(url)];
  expect(await other.redeem(await flow.newCode())).toMatchObject(refused);
  expect(await flow.redeem(await flow.newCode(), { code_verifier: 'w'.repeat(43) })).toMatchObject(refused);
  expect(await flow.redeem(await flow.newCode(), { code_verifier: '' })).toMatchObject(refused);
  expect(await flow.redeem(await flow.newCode(), { redirect_uri: 'http://127.0.0.1:8/callback' })).toMatchObject(
    refused,
  );
  expect(await flow.redeem(await flow.newCode(), { resource: 'https://example.com/mcp' })).toMatchObject({
    error: 'invalid_target',
  });
  const code = await flow.newCode();
  const outcomes = await Promise.all([1, 2, 3].map(() => flow.redeem(code, { resource: `${url}/mcp` })));
  expect(outcomes.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
});

test('sealed values give nothing away, and none works as another or when altered', async () => {
  const { url } = await serve();
  const flow = await beginOAuth(url);
  const code = await flow.newCode();
  const { access_token, refresh_token } = await flow.redeem(await flow.newCode());
  for (const sealed of [code, access_token, refresh_token]) {
    expect(
      sealed
        .split('.')
        .map((part) => Buffer.from(part, 'base64url').toString())
        .join(),
    ).not.toContain('bf_api');
  }
  const last = String.fromCharCode(access_token.charCodeAt(access_token.length - 1) + 1);
  const others = [code, refresh_token, flow.parameters.client_id, access_token.slice(0, -1) + last];
  for (const token of others) expect(await statusWith(url, token)).toBe(401);
  expect(await flow.refresh(access_token)).toMatchObject(refused);
  expect(await statusWith(url, access_token)).toBe(200);
});

test('refresh rotates, a restart forgets nothing, no token is stored or logged, and revoking ends access', async () => {
  const folder = scratchFolder();
  const made = await brainkit(['token', 'create', '--kind=brainfish', '--owner=Acme', `--data=${folder}`]);
  const api_token = made.stdout.trim();
  let logged = '';
  const first = await serveFolder(folder, { log: pino({}, { write: (line) => (logged += line) }) });
  const flow = await beginOAuth(first.url);
  const code = await flow.newCode({ api_token: ` ${api_token}\n` });
  const old = await flow.redeem(code);
  const fresh = await flow.refresh(old.refresh_token);
  await first.close();

  const { url } = await serveFolder(folder);
  expect(await statusWith(url, fresh.access_token)).toBe(200);
  expect(await flow.redeem(code, {}, url)).toMatchObject(refused);
  const kept = logged + readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  for (const secret of [api_token, code, fresh.access_token, fresh.refresh_token]) expect(kept).not.toContain(secret);

  await brainkit(['token', 'revoke', /token (\S+)/.exec(made.stderr)[1], `--data=${folder}`]);
  expect(await statusWith(url, fresh.access_token)).toBe(401);
  expect(await flow.refresh(fresh.refresh_token, url)).toMatchObject(refused);
});

function passSeconds(seconds: number) {
  vi.setSystemTime(Date.now() + seconds * 1000);
  onTestFinished(() => void vi.useRealTimers());
}

const fronts = {
  'one server': async () => Array(2).fill((await serve()).url),
  'one gateway': async () => Array(2).fill((await gatewayTo((await serve()).url)).url),
  'two servers': async () => {
    const folder = scratchFolder();
    return [(await serveFolder(folder)).url, (await serveFolder(folder)).url];
  },
};

describe.each(Object.entries(fronts))('on %s', (_, start) => {
  test('a refresh token can be reused for ten seconds, and later reuse ends every successor and no other', async () => {
    const [here, there] = await start();
    const flow = await beginOAuth(here);
    const [first, other] = [await flow.redeem(await flow.newCode()), await flow.redeem(await flow.newCode())];
    passSeconds(0);
    const successors = [await flow.refresh(first.refresh_token, here)];
    passSeconds(9);
    successors.push(await flow.refresh(first.refresh_token, there));
    successors.push(await flow.refresh(successors[0].refresh_token, there));
    for (const { access_token } of successors) expect(await statusWith(here, access_token)).toBe(200);

    // Reuse does not start the ten seconds again.
    passSeconds(2);
    expect(await flow.refresh(first.refresh_token, there)).toMatchObject(refused);
    for (const { access_token, refresh_token } of successors) {
      expect(await flow.refresh(refresh_token, here)).toMatchObject(refused);
      expect(await statusWith(here, access_token)).toBe(401);
    }
    expect([await statusWith(here, other.access_token), (await flow.refresh(other.refresh_token)).status]).toEqual([
      200, 200,
    ]);
  });

  test('another client can neither reuse a refresh token nor end its family', async () => {
    const [here, there] = await start();
    const [flow, stranger] = [await beginOAuth(here), await beginOAuth(there)];
    const first = await flow.redeem(await flow.newCode());
    const second = await flow.refresh(first.refresh_token);
    expect(await stranger.refresh(first.refresh_token)).toMatchObject(refused);
    passSeconds(11);
    expect((await flow.refresh(second.refresh_token, there)).status).toBe(200);
  });
});

test.each(Object.keys(mcpClients))('a %s client stays signed in when its calls refresh at once', async (line) => {
  const client = await connectByOAuth(`${(await serve()).url}/mcp`, line);
  for (const _hour of [1, 2]) {
    passSeconds(3601);
    const results = await Promise.all([1, 2, 3].map(() => client.callTool(toolCall('validate_token').params)));
    expect(results).toMatchObject(Array(3).fill({ structuredContent: { valid: true } }));
  }
});

test('gateways share tokens only with the same key, upstream and public URL', async () => {
  const [{ url: upstream }, { url: otherUpstream }] = [await serve(), await serve()];
  const flow = await beginOAuth((await gatewayTo(upstream)).url);
  const { access_token } = await flow.redeem(await flow.newCode());
  const gateways = await Promise.all([
    gatewayTo(upstream),
    gatewayTo(upstream, { key: 'another-key-long-enough' }),
    gatewayTo(otherUpstream),
    gatewayTo(upstream, { publicUrl: 'https://mcp.example.com' }),
  ]);
  expect(await Promise.all(gateways.map(({ url }) => statusWith(url, access_token)))).toEqual([200, 401, 401, 401]);
});

test('an upstream outage refuses consent and refresh, and spends no refresh token', async () => {
  const upstream = await serve();
  const flow = await beginOAuth((await gatewayTo(upstream.url)).url);
  const { refresh_token } = await flow.redeem(await flow.newCode());
  await upstream.close();
  expect((await flow.consent()).status).toBe(503);
  expect(await flow.refresh(refresh_token)).toMatchObject({ status: 503, error: 'temporarily_unavailable' });
  await serve({ port: Number(new URL(upstream.url).port) });
  expect((await flow.refresh(refresh_token)).status).toBe(200);
});

test.each([
  ['https://app.example.com/cb?a=1', 201],
  ['http://localhost/cb', 201],
  ['cursor://anysphere.cursor-mcp/oauth/callback', 201],
  ['http://example.com/cb', 400],
  ['http://127.0.0.1.example.com/cb', 400],
  ['http://localhost:1@example.com/', 400],
  ['https://example.com/cb#x', 400],
  ['JavaScript:alert(1)', 400],
  ['/cb', 400],
])('registering the redirect URI %s gives %i', async (uri, status) => {
  expect((await registerClient((await serve()).url, { redirect_uris: [uri] })).status).toBe(status);
});

test.each([
  [{ redirect_uri: 'http://127.0.0.1:51234/callback' }, 303, 'code'],
  [{ redirect_uri: `${redirectUri}/more` }, 400, undefined],
  [{ redirect_uri: 'https://example.com/callback', response_type: 'token' }, 400, undefined],
  [{ client_id: 'unknown' }, 400, undefined],
  [{ api_token: 'bf_api_wrong' }, 400, undefined],
  [{ code_challenge_method: 'plain' }, 303, 'invalid_request'],
  [{ response_type: 'token' }, 303, 'unsupported_response_type'],
  [{ resource: 'https://example.com' }, 303, 'invalid_target'],
  [{ deny: '1' }, 303, 'access_denied'],
])('consent with %j gives %i and %s', async (fields, status, outcome) => {
  const response = await (await beginOAuth((await serve()).url)).consent(fields);
  const location = response.headers.get('location');
  const query = location ? new URL(location).searchParams : undefined;
  expect([response.status, query?.has('code') ? 'code' : query?.get('error')]).toEqual([status, outcome]);
  expect(query?.get('state')).toBe(outcome && 's 1&');
  expect(await response.text()).not.toContain('bf_api_wrong');
});

test.each([
  [{ grant_type: 'password' }, 'unsupported_grant_type'],
  [{}, 'invalid_request'],
  [{ grant_type: 'refresh_token', client_id: 'unknown', refresh_token: 'x' }, 'invalid_client'],
])('the token request %j gets %s', async (fields, error) => {
  expect(await (await postForm(`${(await serve()).url}/token`, fields)).json()).toMatchObject({ error });
});

test('under a public URL with a path, discovery advertises that URL alone', async () => {
  const publicUrl = 'https://example.com/kit';
  const { url } = await gatewayTo('http://127.0.0.1:1', { publicUrl });
  for (const path of ['oauth-authorization-server/kit', 'oauth-protected-resource/mcp']) {
    const advertised = (await (await fetch(`${url}/.well-known/${path}`)).text()).match(/https?:[^"]+/g);
    expect(advertised.filter((link) => !link.startsWith(publicUrl))).toEqual([]);
  }
});

test('a client from before a change of key gets 401 for a code or a refresh, and can register again', async () => {
  const upstream = await serve();
  const flow = await beginOAuth((await gatewayTo(upstream.url)).url);
  const { refresh_token } = await flow.redeem(await flow.newCode());
  const restarted = await gatewayTo(upstream.url, { key: 'the next random key of the gateway' });
  for (const { url } of [restarted, upstream]) {
    const unknownClient = { status: 401, error: 'invalid_client' };
    expect(await flow.refresh(refresh_token, url)).toMatchObject(unknownClient);
    expect(await flow.redeem(await flow.newCode(), {}, url)).toMatchObject(unknownClient);
    const consentPage = await fetch(`${url}/authorize?${new URLSearchParams(flow.parameters)}`);
    expect(await consentPage.text()).toContain('add it again');
    const again = await beginOAuth(url);
    expect(await again.refresh(refresh_token)).toMatchObject({ status: 400, error: 'invalid_grant' });
    expect((await again.redeem(await again.newCode())).status).toBe(200);
  }
});
