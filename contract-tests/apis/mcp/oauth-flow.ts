import type {
  AuthorizationServerMetadata,
  OAuthClientInformationFull,
  OAuthServerInfo,
  OAuthTokens,
} from '@modelcontextprotocol/client';
import { extraHeaders } from '../../engine/checks/call.ts';
import { namePrefix } from '../../engine/context/session.ts';
import { withoutUndefined } from '../../engine/fuzz/values.ts';
import { CannotRun, NotTested } from '../../engine/http/interruptions.ts';
import { at } from '../../engine/http/json.ts';
import type { Reply } from '../../engine/http/messages.ts';
import type { Context } from '../brainfish/builders.ts';
import { exchange, spendOneCall, wireFor } from './client.ts';
import { type Credentials, submissionOf } from './consent-form.ts';
import { mcpUrl, officialClient } from './wire.ts';

/** Nothing listens here, and nothing is sent here: a redirect is only read. */
export const redirectUri = 'http://127.0.0.1:49152/callback';
export const state = 'state & more';

export interface Grant {
  code: string;
  codeVerifier: string;
}

export async function discover(t: Context): Promise<OAuthServerInfo> {
  const { discoverOAuthServerInfo } = await officialClient();
  const wire = wireFor(t);
  return wire.through(() => discoverOAuthServerInfo(mcpUrl(t.session), { fetchFn: wire.fetch }));
}

/** The rule about discovery reports that. No other rule was put to the test. */
function notDiscovered(error?: unknown): never {
  throw error instanceof CannotRun
    ? error
    : new NotTested('its set-up failed: OAuth discovery does not name the endpoints');
}

export function redirectOf({ headers, request }: Reply): URL | null {
  const location = headers.get('location');
  return location === null ? null : URL.parse(location, request.url);
}

/** One registered client's side of the flow, through the official client's functions, with the user's part played too. */
export class OAuthFlow {
  private constructor(
    private readonly t: Context,
    private readonly server: string,
    private readonly metadata: AuthorizationServerMetadata,
    readonly client: OAuthClientInformationFull,
  ) {}

  static async register(t: Context, client_name = namePrefix): Promise<OAuthFlow> {
    t.guard.requireWrite('to register an OAuth client');
    const { authorizationServerUrl: server, authorizationServerMetadata: metadata } =
      await discover(t).catch(notDiscovered);
    if (!metadata?.authorization_endpoint || !metadata.token_endpoint || !metadata.registration_endpoint)
      return notDiscovered();
    const clientMetadata = {
      client_name,
      redirect_uris: [redirectUri],
      token_endpoint_auth_method: 'none',
      grant_types: ['authorization_code', 'refresh_token'],
    };
    const { registerClient } = await officialClient();
    const wire = wireFor(t);
    const client = await wire.through(() => registerClient(server, { metadata, clientMetadata, fetchFn: wire.fetch }));
    if (!t.session.kind?.isReference)
      t.session.cleanup.leave(`OAuth clients named ${namePrefix}, if the target stores them`);
    return new OAuthFlow(t, server, metadata, client);
  }

  get #shared(): {
    metadata: AuthorizationServerMetadata;
    clientInformation: OAuthClientInformationFull;
    resource: URL;
  } {
    return { metadata: this.metadata, clientInformation: this.client, resource: new URL(mcpUrl(this.t.session)) };
  }

  /** Opens the authorization URL. A change of `undefined` leaves a parameter out. */
  async open(changes: Record<string, string | undefined> = {}): Promise<{ page: Reply; codeVerifier: string }> {
    const { startAuthorization } = await officialClient();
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

  async consent(page: Reply, credentials: Credentials): Promise<Reply> {
    const submission = submissionOf(page, credentials);
    if (!submission) return this.t.cannotTell('the consent page has no HTML form with a field for the token');
    const cookie = page.headers
      .getSetCookie()
      .map((line) => line.replace(/;.*/s, ''))
      .join('; ');
    await spendOneCall(this.t);
    return this.#browse('POST', submission.url, submission.form, cookie ? { cookie } : {});
  }

  async grant(agentKey?: string): Promise<Grant> {
    const { page, codeVerifier } = await this.open();
    this.t.has('the consent page', page, { status: 200 });
    const redirect = redirectOf(
      await this.consent(page, { token: this.t.given('brainfish'), ...(agentKey && { agentKey }) }),
    );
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
    const { exchangeAuthorization } = await officialClient();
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
    const form = new URLSearchParams({ client_id: this.client.client_id, resource: mcpUrl(this.t.session), ...fields });
    return this.#hideTokens(await this.#browse('POST', this.metadata.token_endpoint, form));
  }

  /** A trade that is changed in some way. */
  tryTrade({ code, codeVerifier }: Grant, changes: Record<string, string | undefined> = {}): Promise<Reply> {
    const fields = { grant_type: 'authorization_code', code, code_verifier: codeVerifier, redirect_uri: redirectUri };
    return this.askForToken(withoutUndefined({ ...fields, ...changes }));
  }

  async expectRefused(what: string, grant: Grant, changes: Record<string, string> = {}): Promise<void> {
    const { status, json } = await this.tryTrade(grant, changes);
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
      headers: { ...extraHeaders(this.t.session.inputs), ...formHeaders, ...headers },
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
