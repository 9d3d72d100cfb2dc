import { brainfishError } from '../../mutations/brainfish/behaviours.ts';
import { answers, misstates, miswrites, remembers, when } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import type { Behaviour } from '../../proxy/proxy.ts';
import { atPaths, rewritesResponse, together, withBody, without } from '../../proxy/rewrites.ts';
import { anyMethod } from './json-rpc.ts';

const serverMetadata = /^\/\.well-known\/oauth-authorization-server/;

const readsApiKey: Behaviour = ({ text }, forward) => {
  const form = new URLSearchParams(text);
  form.set('api_token', form.get('api_key') ?? '');
  form.delete('api_key');
  return forward(text ? { text: form.toString() } : {});
};

const redirectsPlainly = rewritesResponse((response) => {
  if (!response.headers.location) return response;
  const location = new URL(response.headers.location);
  location.searchParams.delete('iss');
  return { ...response, status: 302, headers: { ...response.headers, location: location.href } };
});

export const oauthLiberties: Liberty[] = [
  liberty(
    "the consent form's token field is api_key, and the form has no Deny button",
    "The vendor's MCP server names the field so, and the only button in the Brainfish guide is Authorize.",
    '/authorize',
    together(
      miswrites('name="api_token"', 'name="api_key"'),
      miswrites(/<button name="deny".*?<\/button>/g, ''),
      readsApiKey,
    ),
  ),
  liberty(
    'consent redirects with 302 and no iss, and gives a lower-case bearer token with no stated life or refresh token',
    'The Brainfish guide has the client keep and reuse an access token, and names no refresh. OAuth 2.1 requires none of these.',
    '/authorize|/token|/register|/\\.well-known/oauth-authorization-server',
    together(
      atPaths(
        serverMetadata,
        misstates('', {
          grant_types_supported: ['authorization_code'],
          authorization_response_iss_parameter_supported: undefined,
        }),
      ),
      atPaths(/^\/register/, misstates('', { grant_types: ['authorization_code'] })),
      atPaths(/^\/authorize/, redirectsPlainly),
      atPaths(
        /^\/token/,
        together(
          when(
            ({ text }) => new URLSearchParams(text).get('grant_type') === 'refresh_token',
            answers(400, { error: 'unsupported_grant_type' }),
          ),
          misstates('', { token_type: 'bearer', ...without('expires_in', 'refresh_token') }),
        ),
      ),
    ),
  ),
  liberty(
    'an authorization code can be exchanged again',
    'The Brainfish guide says that the server is fully stateless and has no database, so it cannot know that a code was used.',
    '/token',
    remembers(200),
  ),
  liberty(
    "there is no metadata of the protected resource, and a 401 has the API's envelope",
    'The Brainfish guide lists four OAuth endpoints without that one, and gives 401 the code authentication_required.',
    `${anyMethod}|/mcp|/\\.well-known/oauth-protected-resource.*`,
    together(
      atPaths(/^\/\.well-known/, answers(404)),
      rewritesResponse((response) => {
        if (response.status !== 401) return response;
        const headers = { ...response.headers, 'www-authenticate': 'Bearer' };
        return { ...withBody(response, brainfishError('authentication_required')), headers };
      }),
    ),
  ),
];
