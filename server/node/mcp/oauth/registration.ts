import type { RequestHandler } from 'express';
import { loadSpec } from '../../../../openapi/lib/node/specs.ts';
import type { components } from '../../../../sdk/generated/mcp/schema.ts';
import { HttpError, isRefusal } from '../../../core/basics/errors.ts';
import { smallBodyBytes } from '../../../core/bodies/budget.ts';
import { compileSchema } from '../../../core/first-error.ts';
import { withJsonBody } from '../../express/json-body.ts';
import type { Authority } from './authority.ts';
import { isAllowedRedirectUri } from './redirect-uris.ts';

type Schemas = components['schemas'];

export const grantTypes = ['authorization_code', 'refresh_token'];

const bodyRules = { maxBytes: smallBodyBytes, caller: 'anyone' };
const isRegistration = compileSchema<Schemas['ClientRegistration']>({
  ...loadSpec('mcp').components.schemas.ClientRegistration,
});

export function register({ sealer }: Authority): RequestHandler {
  return async (request, response) => {
    const metadata: unknown = await withJsonBody([request, response], bodyRules, async () => request.body).catch(
      (error) => {
        throw isRefusal(error) ? new HttpError(400, error.message, 'invalid_client_metadata') : error;
      },
    );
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
