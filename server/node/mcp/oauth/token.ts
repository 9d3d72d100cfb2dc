import OAuth2Server from '@node-oauth/oauth2-server';
import type { RequestHandler } from 'express';
import type { components } from '../../../../sdk/generated/mcp/schema.ts';
import { HttpError } from '../../../core/basics/errors.ts';
import { OpenRequests } from '../../../core/open-requests.ts';
import { type Authority, isOwnResource } from './authority.ts';
import { grantTypes } from './registration.ts';
import { fingerprint, type Grant, lifetimeSeconds, type Opened } from './sealer.ts';

type Model = OAuth2Server.AuthorizationCodeModel & OAuth2Server.RefreshTokenModel;

// The sealer checks expiry. The library must not, because it ignores a sandbox's clock.
const notYet = new Date('9999-01-01');

// Calls that find the access token expired at the same moment each refresh it, with the same refresh token.
const reuseSeconds = 10;

/** The library's storage interface, over sealed values. The "user" that it carries along is the opened grant. */
function sealedModel(
  { sealer, ledger, backend, now }: Authority,
  sentRedirectUri: unknown,
  clientGone: AbortSignal,
): Model {
  const clientOf = ({ client }: Grant): OAuth2Server.Client => ({ id: client, grants: grantTypes });
  const seconds = (): number => now().getTime() / 1000;
  // A refresh token that comes again later has been copied, and nobody can tell which holder is the thief.
  const spendOrEndFamily = async ({ user }: { user: OAuth2Server.User }): Promise<boolean> => {
    const time = seconds();
    const use = { id: user.jti, now: time, expiresAt: user.exp, reusableUntil: time + reuseSeconds };
    // Spent for a client that never gets its successor, the token would look stolen when that client tries again.
    if (await ledger.spend(use, clientGone)) return true;
    await ledger.spend({ id: user.family, now: time, expiresAt: time + lifetimeSeconds.refresh });
    return false;
  };
  const successorOf = (user: OAuth2Server.User): Grant & { family: string } => ({
    credentials: user.credentials,
    client: user.client,
    family: user.family ?? `family ${user.jti}`,
  });
  const isStillGood = ({ credentials }: Opened<'refresh'>): Promise<boolean> =>
    backend.accepts(credentials.token).catch(() => {
      throw new OAuth2Server.OAuthError('Brainfish could not be reached', {
        code: 503,
        name: 'temporarily_unavailable',
      });
    });

  const model: Omit<Model, 'saveAuthorizationCode' | 'getAccessToken'> = {
    getClient: async (id) => (await sealer.open('client', id)) && { id: fingerprint(id), grants: grantTypes },
    getAuthorizationCode: async (authorizationCode) => {
      const code = await sealer.open('code', authorizationCode);
      // OAuth 2.1 lets a client leave the redirect URI out.
      if (!code || (sentRedirectUri && sentRedirectUri !== code.redirectUri)) return undefined;
      const pkce = { codeChallenge: code.challenge, codeChallengeMethod: 'S256' };
      return { authorizationCode, ...pkce, redirectUri: '', expiresAt: notYet, client: clientOf(code), user: code };
    },
    getRefreshToken: async (refreshToken) => {
      const grant = await sealer.open('refresh', refreshToken);
      if (!grant || (await ledger.isSpent(grant.family))) return undefined;
      return (await isStillGood(grant)) && { refreshToken, client: clientOf(grant), user: grant };
    },
    revokeAuthorizationCode: ({ user }) =>
      ledger.spend({ id: user.jti, now: seconds(), expiresAt: user.exp }, clientGone),
    revokeToken: spendOrEndFamily,
    generateAccessToken: (_client, user) => sealer.seal('access', successorOf(user)),
    generateRefreshToken: (_client, user) => sealer.seal('refresh', successorOf(user)),
    saveToken: async (token: OAuth2Server.Token, client: OAuth2Server.Client, user: OAuth2Server.User) => ({
      ...token,
      client,
      user,
    }),
  };
  return model as Model;
}

export function issueTokens(authority: Authority): RequestHandler {
  const openRequests = new OpenRequests();
  return async (request, response) => {
    // There are no scopes: a grant can do what its API token can.
    const { scope: _, ...body } = request.body ?? {};
    if (Object.values(body).some(Array.isArray)) throw new HttpError(400, 'A parameter is repeated', 'invalid_request');
    if (body.grant_type && !grantTypes.includes(body.grant_type)) {
      throw new HttpError(400, `grant_type must be ${grantTypes.join(' or ')}`, 'unsupported_grant_type');
    }
    if (!isOwnResource(authority, request, body.resource)) {
      throw new HttpError(400, "resource must be this server's MCP endpoint", 'invalid_target');
    }
    if (!body.grant_type) throw new HttpError(400, 'The body must be a form with a grant_type', 'invalid_request');
    const { exchange } = response.locals;
    const server = new OAuth2Server({
      model: sealedModel(authority, body.redirect_uri, exchange.abandoned),
      requireClientAuthentication: Object.fromEntries(grantTypes.map((type) => [type, false])),
    });
    const release = openRequests.enter(exchange, 'anyone', JSON.stringify(body).length);
    const { accessToken, refreshToken = '' } = await server
      .token(
        new OAuth2Server.Request({ method: 'POST', headers: request.headers, query: {}, body }),
        new OAuth2Server.Response(),
      )
      .catch((error: OAuth2Server.OAuthError) => {
        if (error instanceof OAuth2Server.ServerError) throw error;
        if (error.name !== 'invalid_client') throw new HttpError(error.code, error.message, error.name);
        // The library gives 400, but only a 401 makes Claude register again.
        throw new HttpError(401, error.message, error.name, { 'WWW-Authenticate': 'Basic realm="brainkit"' });
      })
      .finally(release);
    response.json({
      access_token: accessToken,
      token_type: 'Bearer',
      expires_in: lifetimeSeconds.access,
      refresh_token: refreshToken,
    } satisfies components['schemas']['Tokens']);
  };
}
