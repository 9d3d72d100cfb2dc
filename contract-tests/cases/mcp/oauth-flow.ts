import {
  type AuthorizationServerMetadata,
  discoverOAuthServerInfo,
  exchangeAuthorization,
  type OAuthClientInformationFull,
  type OAuthTokens,
  registerClient,
  startAuthorization,
} from '@modelcontextprotocol/client';
import { extraHeaders } from '../../runner/call.ts';
import { at, type Reply } from '../../runner/http.ts';
import { Broken } from '../../runner/interruptions.ts';
import type { Probe } from '../../runner/probe.ts';
import { namePrefix } from '../../runner/session.ts';
import { exchange, spendOneCall, wireFor } from './client.ts';
import { submissionOf } from './consent-form.ts';

/** Nothing listens here, and nothing is sent here: a redirect is only read. */
export const redirectUri = 'http://127.0.0.1:49152/callback';
export const state = 'state & more';

export interface Grant {
  code: string;
  codeVerifier: string;
}

export function discover(t: Probe): ReturnType<typeof discoverOAuthServerInfo> {
  const wire = wireFor(t);
  return wire.through(() => discoverOAuthServerInfo(t.session.mcpUrl, { fetchFn: wire.fetch }));
}

export function redirectOf({ headers, request }: Reply): URL | null {
  const location = headers.get('location');
  return location === null ? null : URL.parse(location, request.url);
}

/** One registered client's side of the flow, through the official client's functions, with the user's part played too. */
export class OAuthFlow {
  private constructor(
    private readonly t: Probe,
    private readonly server: string,
    private readonly metadata: AuthorizationServerMetadata,
    readonly client: OAuthClientInformationFull,
  ) {}

  static async register(t: Probe, client_name = namePrefix): Promise<OAuthFlow> {
    t.requireWrite('to register an OAuth client');
    const { authorizationServerUrl: server, authorizationServerMetadata: metadata } = await discover(t);
    if (!metadata) throw new Broken({ what: 'the discovery document', expected: 'one', actual: 'none' }, t.lastReply);
    const clientMetadata = {
      client_name,
      redirect_uris: [redirectUri],
      token_endpoint_auth_method: 'none',
      grant_types: ['authorization_code', 'refresh_token'],
    };
    const wire = wireFor(t);
    const client = await wire.through(() => registerClient(server, { metadata, clientMetadata, fetchFn: wire.fetch }));
    if (!t.session.kind?.isReference)
      t.session.belongings.leave(`OAuth clients named ${namePrefix}, if the target stores them`);
    return new OAuthFlow(t, server, metadata, client);
  }

  get #shared(): {
    metadata: AuthorizationServerMetadata;
    clientInformation: OAuthClientInformationFull;
    resource: URL;
  } {
    return { metadata: this.metadata, clientInformation: this.client, resource: new URL(this.t.session.mcpUrl) };
  }

  /** Opens the authorization URL. A change of `undefined` leaves a parameter out. */
  async open(changes: Record<string, string | undefined> = {}): Promise<{ page: Reply; codeVerifier: string }> {
    const { authorizationUrl: url, codeVerifier } = await startAuthorization(this.server, {
      ...this.#shared,
      redirectUrl: redirectUri,
      state,
    });
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    return { page: await this.#browse('GET', url.href), codeVerifier };
  }

  async consent(page: Reply, fields: Record<string, string>): Promise<Reply> {
    const submission = submissionOf(page, fields);
    if (!submission) return this.t.cannotTell('the consent page has no form with a field named api_token');
    const cookie = page.headers
      .getSetCookie()
      .map((line) => line.replace(/;.*/s, ''))
      .join('; ');
    await spendOneCall(this.t);
    return this.#browse('POST', submission.url, submission.form, cookie ? { cookie } : {});
  }

  async grant(extraFields: Record<string, string> = {}): Promise<Grant> {
    const { page, codeVerifier } = await this.open();
    this.t.has('the consent page', page, { status: 200 });
    const redirect = redirectOf(await this.consent(page, { api_token: this.t.given('brainfish'), ...extraFields }));
    const code = this.#secret(redirect?.searchParams.get('code'), 'OAUTH_CODE');
    const isBack = redirect?.href.startsWith(`${redirectUri}?`) && redirect.searchParams.get('state') === state;
    this.t.that(
      'the redirect after consent',
      Boolean(code && isBack),
      `${redirectUri} with a code and the state`,
      redirect?.href,
    );
    return { code, codeVerifier };
  }

  async trade({ code: authorizationCode, codeVerifier }: Grant): Promise<OAuthTokens> {
    const wire = wireFor(this.t);
    const options = {
      ...this.#shared,
      authorizationCode,
      codeVerifier,
      redirectUri,
      iss: this.metadata.issuer,
      fetchFn: wire.fetch,
    };
    return wire.through(() => exchangeAuthorization(this.server, options)).finally(() => this.#hideTokens(wire.last));
  }

  /** A plain request to the token endpoint, whose refusal a case wants to see. */
  async askForToken(fields: Record<string, string>): Promise<Reply> {
    const form = new URLSearchParams({ client_id: this.client.client_id, resource: this.t.session.mcpUrl, ...fields });
    return this.#hideTokens(await this.#browse('POST', this.metadata.token_endpoint, form));
  }

  async expectRefused(
    what: string,
    { code, codeVerifier }: Grant,
    changes: Record<string, string> = {},
  ): Promise<void> {
    const fields = { grant_type: 'authorization_code', code, code_verifier: codeVerifier, redirect_uri: redirectUri };
    const { status, json } = await this.askForToken({ ...fields, ...changes });
    this.t.equal(
      `the answer to ${what}`,
      { status, error: at(json, 'error') },
      { status: 400, error: 'invalid_grant' },
    );
  }

  #browse(method: string, url: string, form?: URLSearchParams, headers: Record<string, string> = {}): Promise<Reply> {
    const formHeaders = form && { 'content-type': 'application/x-www-form-urlencoded' };
    return exchange(this.t, {
      method,
      url,
      headers: { ...extraHeaders(this.t.session.options.inputs), ...formHeaders, ...headers },
      body: form?.toString(),
    });
  }

  #hideTokens<Answer extends Reply | undefined>(reply: Answer): Answer {
    this.#secret(at(reply?.json, 'access_token'), 'OAUTH_ACCESS_TOKEN');
    this.#secret(at(reply?.json, 'refresh_token'), 'OAUTH_REFRESH_TOKEN');
    return reply;
  }

  #secret(value: unknown, variable: string): string {
    if (typeof value !== 'string') return '';
    this.t.session.redactor.add({ value, variable });
    return value;
  }
}
