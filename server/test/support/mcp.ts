import { createHash } from 'node:crypto';
import { Client as Client2, StreamableHTTPClientTransport as Transport2 } from '@modelcontextprotocol/client';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as Transport1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { startGateway } from '../../node/mcp/gateway.ts';

export const demoHeaders = { authorization: 'Bearer bf_api_demo', 'agent-key': 'agent_demo' };
export const redirectUri = 'http://127.0.0.1:9/callback';

export const mcpClients = {
  '1.x': { Client: Client1, Transport: Transport1, options: {} },
  '2.x': { Client: Client2, Transport: Transport2, options: {} },
  '2.x on the newest protocol': {
    Client: Client2,
    Transport: Transport2,
    options: { versionNegotiation: { mode: { pin: '2026-07-28' } } },
  },
};

export async function connect(
  url: string,
  transportOptions: object = { requestInit: { headers: demoHeaders } },
  line = '2.x',
) {
  const { Client, Transport, options } = mcpClients[line];
  const client = new Client({ name: 'test', version: '1' }, options);
  onTestFinished(() => client.close());
  await client.connect(new Transport(new URL(url), transportOptions));
  return client as Client2;
}

export async function gatewayTo(
  url: string,
  { key = 'a-key-that-is-long-enough', timeoutMs = 5000, publicUrl = undefined } = {},
) {
  const upstream = { url, timeoutMs, attempts: 3, baseDelayMs: 1 };
  const gateway = await startGateway({
    host: '127.0.0.1',
    port: 0,
    upstream,
    key,
    publicUrl,
    log: pino({ enabled: false }),
  });
  onTestFinished(() => gateway.close());
  return gateway;
}

export function rpc(url: string, body: unknown, headers: object = demoHeaders, signal?: AbortSignal) {
  return fetch(`${url}/mcp`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify({ jsonrpc: '2.0', id: 1, ...body }),
    signal,
  });
}

export const toolCall = (name: string, args = {}) => ({
  method: 'tools/call',
  params: { name: `brainfish_${name}`, arguments: args },
});

export const postForm = (url: string, fields: Record<string, string>) =>
  fetch(url, { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' });

export const registerClient = (url: string, metadata: object) =>
  fetch(`${url}/register`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(metadata),
  });

/** A registered client that is about to ask for consent. */
export async function beginOAuth(url: string, metadata = {}) {
  const { client_id } = await (await registerClient(url, { redirect_uris: [redirectUri], ...metadata })).json();
  const code_verifier = 'v'.repeat(43);
  const code_challenge = createHash('sha256').update(code_verifier).digest('base64url');
  const parameters = {
    response_type: 'code',
    client_id,
    redirect_uri: redirectUri,
    code_challenge,
    code_challenge_method: 'S256',
    state: 's 1&',
  };
  const consent = (fields = {}) => postForm(`${url}/authorize`, { ...parameters, api_token: 'bf_api_demo', ...fields });
  const newCode = async (fields = {}) =>
    new URL((await consent(fields)).headers.get('location')).searchParams.get('code');
  const token = async (fields: object, at = url) => {
    const response = await postForm(`${at}/token`, { client_id, ...fields });
    return { status: response.status, ...(await response.json()) };
  };
  return {
    parameters,
    consent,
    newCode,
    redeem: (code: string, fields = {}, at = url) =>
      token({ grant_type: 'authorization_code', code, code_verifier, redirect_uri: redirectUri, ...fields }, at),
    refresh: (refresh_token: string, at = url) => token({ grant_type: 'refresh_token', refresh_token }, at),
  };
}

/** Signs in with the official client's own OAuth flow, filling in the consent form as a user would. */
export async function connectByOAuth(url: string, line: string) {
  const saved = {};
  const authProvider = {
    redirectUrl: redirectUri,
    clientMetadata: { client_name: 'Test', redirect_uris: [redirectUri] },
    clientInformation: () => saved.client,
    saveClientInformation: (client) => void (saved.client = client),
    tokens: () => saved.tokens,
    saveTokens: (tokens) => void (saved.tokens = tokens),
    codeVerifier: () => saved.verifier,
    saveCodeVerifier: (verifier) => void (saved.verifier = verifier),
    discoveryState: () => saved.discovery,
    saveDiscoveryState: (state) => void (saved.discovery = state),
    async redirectToAuthorization(page: URL) {
      const fields = { ...Object.fromEntries(page.searchParams), api_token: 'bf_api_demo', agent_key: 'agent_demo' };
      saved.callback = new URL(
        (await postForm(page.origin + page.pathname, fields)).headers.get('location'),
      ).searchParams;
    },
  };
  await connect(url, { authProvider }, line).catch((error) => saved.callback ?? Promise.reject(error));
  const transport = new mcpClients[line].Transport(new URL(url), { authProvider });
  await transport.finishAuth(line === '1.x' ? saved.callback.get('code') : saved.callback);
  return connect(url, { authProvider }, line);
}
