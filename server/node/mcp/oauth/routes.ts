import express, { type RequestHandler, Router } from 'express';
import type { components } from '../../../../sdk/generated/mcp/schema.ts';
import { HttpError, ServerBusy } from '../../../core/basics/errors.ts';
import type { ErrorRenderer } from '../../../core/error-reply.ts';
import { renderErrors } from '../../express/errors.ts';
import { type Authority, issuerOf } from './authority.ts';
import { authorize } from './authorization.ts';
import { grantTypes, register } from './registration.ts';
import { issueTokens } from './token.ts';

type Schemas = components['schemas'];

const parseForm = express.urlencoded({ extended: false, limit: '64kb' });

const readForm: RequestHandler = (request, response, next) =>
  parseForm(request, response, (error) =>
    next(error && new HttpError(400, 'The body must be a UTF-8 form of up to 64 kB')),
  );

const noStore: RequestHandler = (_request, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

const onlyPost: RequestHandler = () => {
  throw new HttpError(405, 'Method Not Allowed', undefined, { Allow: 'POST' });
};

const renderOAuthError: ErrorRenderer = (refusal) => {
  const { status, code } = refusal instanceof HttpError ? refusal : { status: 400, code: undefined };
  if (refusal instanceof ServerBusy) {
    return { status: 503, body: { error: 'temporarily_unavailable', error_description: refusal.message } };
  }
  return {
    status,
    body: { error: code ?? (status === 500 ? 'server_error' : 'invalid_request'), error_description: refusal.message },
  };
};

export function oauthRoutes(authority: Authority): Router {
  const describeResource: RequestHandler = (request, response) => {
    const issuer = issuerOf(authority, request);
    response.json({
      resource: request.path.endsWith('/mcp') ? `${issuer}/mcp` : issuer,
      resource_name: 'Brainfish',
      authorization_servers: [issuer],
      bearer_methods_supported: ['header'],
    } satisfies Schemas['ResourceMetadata']);
  };
  const describeServer: RequestHandler = (request, response) => {
    const issuer = issuerOf(authority, request);
    response.json({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      registration_endpoint: `${issuer}/register`,
      response_types_supported: ['code'],
      grant_types_supported: grantTypes,
      code_challenge_methods_supported: ['S256'],
      token_endpoint_auth_methods_supported: ['none'],
      authorization_response_iss_parameter_supported: true,
    } satisfies Schemas['ServerMetadata']);
  };
  // A client may append the path of the endpoint or of the public URL.
  return Router()
    .get('/.well-known/oauth-protected-resource{/*path}', describeResource)
    .get('/.well-known/oauth-authorization-server{/*path}', describeServer)
    .post('/register', noStore, register(authority))
    .get('/authorize', noStore, authorize(authority))
    .post('/authorize', noStore, readForm, authorize(authority))
    .post('/token', noStore, readForm, issueTokens(authority))
    .all(['/register', '/token'], onlyPost)
    .use(renderErrors(renderOAuthError));
}
