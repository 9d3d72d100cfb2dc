import type { RequestHandler } from 'express';
import { loadSpec } from '../../openapi/specs.ts';
import type { components } from '../../sdk/generated/mcp/schema.ts';
import { compileSchema } from '../files/data-file.ts';
import { HttpError, isRefusal } from '../http/errors.ts';
import { jsonBodyReader } from '../http/json-body.ts';
import type { Authority } from './authority.ts';
import { isAllowedRedirectUri } from './redirect-uris.ts';

type Schemas = components['schemas'];

export const grantTypes = ['authorization_code', 'refresh_token'];

const readBody = jsonBodyReader(1);
const isRegistration = compileSchema<Schemas['ClientRegistration']>({
  ...loadSpec('mcp').components.schemas.ClientRegistration,
});

export function register({ sealer }: Authority): RequestHandler {
  return async (request, response) => {
    await readBody(request, response).catch((error) => {
      throw isRefusal(error) ? new HttpError(400, error.message, 'invalid_client_metadata') : error;
    });
    const metadata: unknown = request.body;
    if (!isRegistration(metadata)) {
      const [{ instancePath = '', message = '' } = {}] = isRegistration.errors ?? [];
      const problem = `${instancePath.slice(1) || 'The body'} ${message}`;
      throw new HttpError(
        400,
        problem,
        problem.includes('redirect_uris') ? 'invalid_redirect_uri' : 'invalid_client_metadata',
      );
    }
    const { client_name, redirect_uris } = metadata;
    const refused = redirect_uris.findIndex((uri) => !isAllowedRedirectUri(uri));
    if (refused >= 0) {
      const rule = "must be HTTPS, HTTP on loopback or an application's own scheme, with no fragment or userinfo";
      throw new HttpError(400, `redirect_uris[${refused}] ${rule}`, 'invalid_redirect_uri');
    }
    response.status(201).json({
      client_id: await sealer.seal('client', { name: client_name, redirectUris: redirect_uris }),
      client_name,
      redirect_uris,
      grant_types: grantTypes,
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    } satisfies Schemas['RegisteredClient']);
  };
}
