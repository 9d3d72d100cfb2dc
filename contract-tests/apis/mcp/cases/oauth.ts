import { namePrefix } from '../../../engine/context/session.ts';
import { at } from '../../../engine/http/json.ts';
import type { Reply } from '../../../engine/http/messages.ts';
import type { Case } from '../../../engine/suite/case.ts';
import type { Context } from '../../brainfish/builders.ts';
import { mainUser } from '../../brainfish/fixtures/reads.ts';
import { reading, sandboxed, writing } from '../builders.ts';
import { exchange } from '../client.ts';
import { submissionOf } from '../consent-form.ts';
import { discover, OAuthFlow, redirectOf, redirectUri } from '../oauth-flow.ts';
import { initializeRequest, mcpUrl } from '../wire.ts';

const endpoints = ['authorization_endpoint', 'token_endpoint', 'registration_endpoint'];

function bearing(token: unknown): { as: null; headers: Record<string, string> } {
  return { as: null, headers: { authorization: `Bearer ${token}` } };
}

async function expectRejected(t: Context, what: string, token: string): Promise<void> {
  t.has(`the answer to ${what}`, await exchange(t, initializeRequest(t.session, bearing(token))), { status: 401 });
}

async function requireAccepted(t: Context, token: string): Promise<void> {
  await t.prepare(() => t.ok('validateToken', {}, bearing(token)));
}

function expectNoCode(t: Context, what: string, reply: Reply): void {
  const isRefused = reply.status >= 400 || redirectOf(reply)?.searchParams.has('error') === true;
  t.that(`the answer to ${what}`, isRefused, 'an error', reply.status);
}

/** Changes one character in the middle. Reports hide the result as they hide the original. */
function altered(t: Context, secret: string): string {
  const middle = Math.floor(secret.length / 2);
  const value = `${secret.slice(0, middle)}${secret[middle] === 'A' ? 'B' : 'A'}${secret.slice(middle + 1)}`;
  t.session.redactor.add({ value, variable: 'OAUTH_ALTERED' });
  return value;
}

function reveals(sealed: string, token: string): boolean {
  return [sealed, ...sealed.split(/[^\w+/=-]/).map((part) => Buffer.from(part, 'base64url').toString())].some((text) =>
    text.includes(token),
  );
}

export const oauthCases: Case[] = [
  reading('mcp.oauth.discovery', "the authorization server's document", async (t) => {
    const { authorizationServerMetadata: metadata } = await discover(t);
    for (const name of endpoints) t.equal(`the type of ${name}`, typeof at(metadata, name), 'string');
    t.contains('code_challenge_methods_supported', metadata?.code_challenge_methods_supported ?? [], 'S256');
  }),

  reading('mcp.oauth.challenge', 'from a 401 to the endpoints', async (t) => {
    const { headers } = await exchange(t, initializeRequest(t.session, { as: null }));
    const { origin } = new URL(mcpUrl(t.session));
    const challenge = headers.get('www-authenticate') ?? '';
    t.contains('WWW-Authenticate', challenge, `resource_metadata="${origin}/`);
    const { resourceMetadata, authorizationServerMetadata: metadata } = await discover(t);
    const advertised = [
      resourceMetadata?.resource,
      ...(resourceMetadata?.authorization_servers ?? []),
      ...['issuer', ...endpoints].map((name) => at(metadata, name)),
    ];
    t.equal(
      'the origins of the advertised URLs',
      [...new Set(advertised.map((url) => URL.parse(String(url))?.origin))],
      [origin],
    );
  }),

  writing(
    'mcp.oauth.flow',
    'with an agent key',
    async (t) => {
      const flow = await OAuthFlow.register(t);
      const { access_token } = await flow.trade(await flow.grant(t.given('brainfishAgentKey')));
      const { user } = await t.prepare(() => mainUser(t));
      const holder = await t.ok('validateToken', {}, bearing(access_token));
      t.has('the holder of the access token', holder.user, { id: user.id, teamId: user.teamId });
      const { as, headers } = bearing(access_token);
      await t.ok('generateAnswer', { query: 'Hello?' }, { as, headers: { ...headers, 'agent-key': undefined } });
    },
    ['brainfishAgentKey'],
  ),

  writing('mcp.oauth.pkce', 'another verifier', async (t) => {
    const flow = await OAuthFlow.register(t);
    for (const [name, code_verifier] of Object.entries({
      'a wrong verifier': 'w'.repeat(43),
      'no verifier': undefined,
    })) {
      const { status, json } = await flow.tryTrade(await t.prepare(() => flow.grant()), { code_verifier });
      t.that(`the answer to ${name}`, status >= 400 && !at(json, 'access_token'), 'an error', status);
    }
    await t.prepare(async () =>
      t.has('the answer to the right one', await flow.tryTrade(await flow.grant()), { status: 200 }),
    );
  }),

  writing('mcp.oauth.exact-redirect', 'a longer path', async (t) => {
    const flow = await OAuthFlow.register(t);
    const getsCode = async (redirect_uri: string): Promise<boolean> => {
      const { page } = await flow.open({ redirect_uri });
      const redirect =
        page.status === 200 ? redirectOf(await flow.consent(page, { token: t.given('brainfish') })) : null;
      const value = redirect?.searchParams.get('code');
      if (value) t.session.redactor.add({ value, variable: 'OAUTH_CODE' });
      return Boolean(value);
    };
    // The guide's server keeps no state, and so may not know what a client registered.
    t.requires(!(await getsCode('http://127.0.0.1:49152/elsewhere')), 'the target does not check redirect URIs at all');
    t.equal('whether a longer path got a code', await getsCode(`${redirectUri}/more`), false);
  }),

  writing('mcp.oauth.s256-only', 'no challenge, and a plain one', async (t) => {
    const flow = await OAuthFlow.register(t);
    await t.prepare(async () => t.has('the consent page', (await flow.open()).page, { status: 200 }));
    expectNoCode(
      t,
      'no challenge',
      (await flow.open({ code_challenge: undefined, code_challenge_method: undefined })).page,
    );
    expectNoCode(t, 'a plain challenge', (await flow.open({ code_challenge_method: 'plain' })).page);
  }),

  writing('mcp.oauth.redirects', 'another port, path and host', async (t) => {
    const flow = await OAuthFlow.register(t);
    const { page } = await flow.open({ redirect_uri: redirectUri.replace('49152', '49153') });
    t.has('the answer to another loopback port', page, { status: 200 });
    for (const redirect_uri of [`${redirectUri}/more`, 'https://elsewhere.example.com/callback']) {
      const { status, headers } = (await flow.open({ redirect_uri })).page;
      t.equal(
        `the answer to ${redirect_uri}`,
        { status, location: headers.get('location') },
        { status: 400, location: null },
      );
    }
  }),

  writing('mcp.oauth.consent', 'markup in the name, and a wrong token', async (t) => {
    const flow = await OAuthFlow.register(t, `${namePrefix} <b>bold</b>`);
    const { page } = await flow.open();
    for (const part of [namePrefix, '127.0.0.1']) t.contains('the page', page.text, part);
    t.lacks('the page', page.text, '<b>bold');
    const framing = `${page.headers.get('x-frame-options')} ${page.headers.get('content-security-policy')}`;
    t.that(
      'the framing headers',
      /DENY|frame-ancestors 'none'/i.test(framing),
      "DENY or frame-ancestors 'none'",
      framing,
    );
    const token = 'bf_api_not_a_real_token';
    t.same('the fields', submissionOf(page, { token })?.typed ?? [], ['api_token', 'agent_key']);
    const refusal = await flow.consent(page, { token });
    t.equal('whether a wrong token got a code', redirectOf(refusal)?.searchParams.has('code') ?? false, false);
  }),

  writing('mcp.oauth.code-bound', 'another client, another redirect URI and a second use', async (t) => {
    const [flow, other] = [await OAuthFlow.register(t), await OAuthFlow.register(t, `${namePrefix} 2`)];
    await other.expectRefused("another client's code", await flow.grant());
    await flow.expectRefused('another redirect URI', await flow.grant(), { redirect_uri: `${redirectUri}/more` });
    const grant = await flow.grant();
    await flow.trade(grant);
    await flow.expectRefused('a used code', grant);
  }),

  writing('mcp.oauth.sealed', 'decoding, altering and swapping them', async (t) => {
    const flow = await OAuthFlow.register(t);
    const grant = await flow.grant();
    await flow.expectRefused('an altered code', { ...grant, code: altered(t, grant.code) });
    await expectRejected(t, 'a code as an access token', grant.code);
    const { access_token, refresh_token = '' } = await flow.trade(grant);
    const revealing = Object.entries({ code: grant.code, access_token, refresh_token }).filter(([, sealed]) =>
      reveals(sealed, t.given('brainfish')),
    );
    t.equal(
      'what reveals the API token',
      revealing.map(([name]) => name),
      [],
    );
    await requireAccepted(t, access_token);
    await expectRejected(t, 'an altered access token', altered(t, access_token));
  }),

  writing('mcp.oauth.refresh', 'one refresh', async (t) => {
    const flow = await OAuthFlow.register(t);
    const { refresh_token = '' } = await flow.trade(await flow.grant());
    const reply = await flow.askForToken({ grant_type: 'refresh_token', refresh_token });
    t.has('the answer', reply, { status: 200 });
    await t.ok('validateToken', {}, bearing(at(reply.json, 'access_token')));
  }),

  sandboxed('mcp.oauth.expiry', 'the clock moves past each', async (t) => {
    const flow = await OAuthFlow.register(t);
    const { access_token, expires_in = 0 } = await flow.trade(await flow.grant());
    await requireAccepted(t, access_token);
    const late = await flow.grant();
    await t.sandbox.advance(61);
    await flow.expectRefused('a code after 61 seconds', late);
    await t.sandbox.advance(expires_in);
    await expectRejected(t, 'an expired access token', access_token);
  }),
];
