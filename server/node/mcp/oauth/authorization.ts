import type { Request, RequestHandler } from 'express';
import { type Credentials, isHeaderSafe, refusesAgentKey } from '../backend.ts';
import { type Authority, isOwnResource, issuerOf } from './authority.ts';
import { consentPage, refusalPage, sendPage } from './consent-page.ts';
import { isRegistered } from './redirect-uris.ts';
import { fingerprint } from './sealer.ts';

const parameterNames = [
  'response_type',
  'client_id',
  'redirect_uri',
  'code_challenge',
  'code_challenge_method',
  'state',
  'resource',
] as const;

type Fields = Record<string, unknown>;
type Outcome = { code: string } | { error: string; error_description: string };

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

function flawIn(authority: Authority, request: Request, fields: Fields): Outcome | undefined {
  const invalid = (error_description: string): Outcome => ({ error: 'invalid_request', error_description });
  if (parameterNames.some((name) => Array.isArray(fields[name]))) return invalid('A parameter is repeated');
  if (!fields.response_type) return invalid('response_type is required');
  if (fields.response_type !== 'code')
    return { error: 'unsupported_response_type', error_description: 'response_type must be code' };
  if (fields.code_challenge_method !== 'S256' || !/^[\w-]{43}$/.test(String(fields.code_challenge))) {
    return invalid('PKCE is required, with code_challenge_method S256');
  }
  if (isOwnResource(authority, request, fields.resource)) return undefined;
  return { error: 'invalid_target', error_description: "resource must be this server's MCP endpoint" };
}

/** The consent page on GET, and its form on POST. */
export function authorize(authority: Authority): RequestHandler {
  const { sealer, backend } = authority;
  return async (request, response) => {
    const fields: Fields = { ...request.query, ...request.body };
    const client = await sealer.open('client', fields.client_id);
    if (!client) {
      const remedy = 'Remove this server from the application, and add it again.';
      return sendPage(response, 400, refusalPage(`The application is not registered with this server. ${remedy}`));
    }
    const [onlyUri, ...otherUris] = client.redirectUris;
    const redirectUri = textOf(fields.redirect_uri || (otherUris.length === 0 && onlyUri));
    if (!redirectUri || !isRegistered(redirectUri, client.redirectUris)) {
      return sendPage(response, 400, refusalPage('The application did not register that redirect URI.'));
    }

    const parameters = Object.fromEntries(parameterNames.map((name) => [name, textOf(fields[name])]));
    const sendBack = (outcome: Outcome): void => {
      const query = new URLSearchParams({
        ...outcome,
        ...(parameters.state && { state: parameters.state }),
        iss: issuerOf(authority, request),
      });
      response
        .status(303)
        .set('Location', `${redirectUri}${redirectUri.includes('?') ? '&' : '?'}${query}`)
        .end();
    };
    const ask = (status: number, problem?: string, kept?: Partial<Credentials>): void =>
      sendPage(response, status, consentPage({ clientName: client.name, redirectUri, parameters, kept }, problem));

    const flaw = flawIn(authority, request, fields);
    if (flaw) return sendBack(flaw);
    if (request.method !== 'POST') return ask(200);
    const form: Fields = request.body ?? {};
    if (form.deny) return sendBack({ error: 'access_denied', error_description: 'The user refused' });

    const token = textOf(form.api_token)?.trim() ?? '';
    const agentKey = textOf(form.agent_key)?.trim() || undefined;
    const isAccepted = isHeaderSafe(token) && (await backend.accepts(token).catch(() => undefined));
    if (isAccepted === undefined)
      return ask(503, 'Brainfish could not be reached to check the token. Try again shortly.', { token, agentKey });
    if (!isAccepted) return ask(400, 'Brainfish did not accept that API token.', { agentKey });
    if (agentKey && !isHeaderSafe(agentKey))
      return ask(400, 'The agent key holds a space or an unusual character.', { token });
    if (agentKey && (await refusesAgentKey(backend, { token, agentKey })))
      return ask(400, 'Brainfish did not accept that agent key. Correct it, or leave it empty.', { token });

    const grant = { credentials: { token, agentKey }, client: fingerprint(String(fields.client_id)) };
    sendBack({ code: await sealer.seal('code', { ...grant, redirectUri, challenge: String(fields.code_challenge) }) });
  };
}
