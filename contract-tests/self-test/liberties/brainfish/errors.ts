import { randomUUID } from 'node:crypto';
import type { Values } from '../../../../sdk/core/values.ts';
import { brainfishError } from '../../mutations/brainfish/behaviours.ts';
import { jsonResponse, reshapes, stateful } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import { type Behaviour, bodyOf, type Request } from '../../proxy/proxy.ts';
import { atPaths, objectsIn, pathOf, read, rewritesResponse, together, withBody } from '../../proxy/rewrites.ts';

const unrouted: Behaviour = async () =>
  jsonResponse(404, { ...brainfishError('not_found'), message: 'No such route', requestId: randomUUID() });

function changesErrors(change: (error: Values) => Values): Behaviour {
  return rewritesResponse((response) => {
    const body = bodyOf(response);
    return response.status >= 400 && body.error ? withBody(response, { ...body, ...change(body) }) : response;
  });
}

function invalid(error: Values, field: string, message: string): [number, Values] {
  const validationErrors = [{ field, message, code: 'invalid' }];
  return [422, { ...error, error: 'validation_failed', message, validationErrors }];
}

/** The document, collection or catalog that a request is about. */
function objectPath(request: Request): string {
  return pathOf(request).split('/').slice(0, 4).join('/');
}

// An object exists if any token that has been seen can read it.
const forbidsOtherTeams: Behaviour = stateful<string | undefined>((tokens) => async (request, forward) => {
  const { headers } = request;
  const response = await forward();
  if (response.status === 200) tokens.set(headers.authorization, headers.authorization);
  if (response.status !== 404 || !/^\/v1\/(documents|collections|catalogs)\/./.test(request.url)) return response;
  const isReadableBy = async (authorization?: string): Promise<boolean> => {
    const probe = { method: 'GET', url: objectPath(request), text: '', headers: { ...headers, authorization } };
    return (await forward(probe)).status === 200;
  };
  const [isOwn, ...others] = await Promise.all([headers.authorization, ...tokens.values()].map(isReadableBy));
  if (isOwn || !others.includes(true)) return response;
  return { ...withBody(response, { ...bodyOf(response), error: 'forbidden', message: 'No access' }), status: 403 };
});

export const errorLiberties: Liberty[] = [
  liberty(
    'errors have other messages, ids, field paths and field codes, with details and no timestamp',
    "The Brainfish guide fixes an error's code and that it has a requestId. The OpenAPI document makes the rest plain strings, allows details, and requires no timestamp.",
    '.*',
    atPaths(
      /^\/v1\//,
      changesErrors(({ validationErrors }) => ({
        ...{ message: 'The request failed.', requestId: randomUUID(), details: {}, timestamp: undefined },
        validationErrors:
          validationErrors &&
          objectsIn(validationErrors).map(({ field }) => ({
            field: `input.${String(field).replace(/\[(\d+)\]/g, '.$1')}`,
            message: 'Invalid input',
            code: 'custom',
          })),
      })),
    ),
  ),
  liberty(
    'a body that is not JSON answers 400, and a method that a path lacks answers 404',
    "The Brainfish guide's 422 is for invalid parameters. No text of the vendor covers a body that cannot be read, or other methods.",
    '.*',
    atPaths(
      /^\/v1\//,
      together(
        reshapes(405, (error) => [404, error]),
        reshapes(422, (error) =>
          objectsIn(error.validationErrors).some(({ code }) => code === 'syntax')
            ? [400, { ...error, error: 'bad_request', validationErrors: undefined }]
            : [422, error],
        ),
      ),
    ),
  ),
  liberty(
    'a catalog id that is not a UUID, and a slug that is taken, answer 422',
    "The Brainfish guide has 422 for a value in the wrong format, and a catalog's id is a UUID. The OpenAPI document lists 422 and no 409 for making a catalog.",
    'createCatalog|getCatalog|syncCatalogContent',
    together(
      reshapes(409, (error) => invalid(error, 'slug', 'slug is taken')),
      atPaths(
        /^\/v1\/catalogs\/(?![0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\/|$))/i,
        reshapes(404, (error) => invalid(error, 'id', 'id must be a UUID')),
      ),
    ),
  ),
  liberty(
    'a missing object is reported before a bad body',
    'The Brainfish guide does not say whether 404 or 422 wins when both apply.',
    'updateDocument|updateCollection|syncCatalogContent',
    async (request, forward) => {
      const response = await forward();
      const object = response.status === 422 ? await read(forward, objectPath(request)) : undefined;
      return object?.status === 404 ? object : response;
    },
  ),
  liberty(
    "another team's document, collection or catalog answers 403",
    'The Brainfish guide has 403 for a token that lacks access to the workspace, and 404 for what does not exist.',
    '.*',
    atPaths(/^\/v1\/(?!kit\/)/, forbidsOtherTeams),
  ),
  liberty(
    'nothing is served under /v1/kit',
    'No text of the vendor has these routes.',
    '.*',
    atPaths(/^\/v1\/kit\//, unrouted),
  ),
  liberty(
    'the three withdrawn suggestion routes are not served',
    'The OpenAPI document does not have them, and the vendor withdrew their tools for that reason.',
    'suggestDocumentChanges|suggestNewDocument|updateSuggestion',
    unrouted,
  ),
];
