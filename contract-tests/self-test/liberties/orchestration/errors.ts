import { unescape as unescapePath } from 'node:querystring';
import { fieldsOf, type Values } from '../../../../sdk/core/values.ts';
import { parseJson } from '../../../engine/http/json.ts';
import { recodes } from '../../mutations/orchestration/behaviours.ts';
import { jsonResponse, reshapes, when } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import { type Behaviour, bodyOf, type Request } from '../../proxy/proxy.ts';
import { atPaths, objectsIn, pathOf, read, rewritesResponse, together, withBody } from '../../proxy/rewrites.ts';

function unprocessable(type: string, loc: string[], msg: string): [number, Values] {
  return [422, { detail: [{ type, loc, msg }] }];
}

const isMalformed = ({ text }: Request): boolean => parseJson(text) === undefined;

function sent(applies: (body: Values) => boolean, behaviour: Behaviour): Behaviour {
  return when((request) => !isMalformed(request) && applies(bodyOf(request)), behaviour);
}

function answersCode(from: string, code: string, message: string): Behaviour {
  return reshapes(from, () => [400, { detail: { code, message } }]);
}

/** A name that is taken, or one that is not found, wins over a fault in the body. */
const looksUpNameFirst: Behaviour = async (request, forward) => {
  const response = await forward();
  if (response.status !== 400) return response;
  const [list, segment] = pathOf(request).split(/(?<=\/mcp-servers)\//);
  const name = segment ? unescapePath(segment) : bodyOf(request).name;
  const exists = objectsIn(bodyOf(await read(forward, String(list))).servers).some((server) => server.name === name);
  if (segment) return exists ? response : jsonResponse(404, { detail: 'MCP server not found' });
  const detail = { code: 'scoped_mcp_server_exists', message: 'That name is taken' };
  return exists ? jsonResponse(409, { detail }) : response;
};

export const errorLiberties: Liberty[] = [
  liberty(
    'errors are worded in another way, and name no field',
    "The orchestration guide fixes the codes and not the messages. The vendor's API reference gives no text for a missing orchestration.",
    '(list|create|update|delete)McpServers?',
    rewritesResponse((response) => {
      const { detail } = bodyOf(response);
      if (detail === 'Orchestration not found') return withBody(response, { detail: 'No such resource' });
      const { code } = fieldsOf(detail);
      return code ? withBody(response, { detail: { code, message: 'The request was refused.' } }) : response;
    }),
  ),
  liberty(
    'a body that is not JSON answers 422 with a list',
    "The orchestration guide's codes are all about fields. The vendor's API reference shows this 422 elsewhere in the service.",
    '(create|update)McpServer',
    when(
      isMalformed,
      reshapes(400, () => unprocessable('json_invalid', ['body'], 'JSON decode error')),
    ),
  ),
  liberty(
    'an id that is not a UUID answers 422 with a list',
    "The vendor's API reference says that both ids are UUIDs. The orchestration guide's 404 is for an id that names nothing in reach, and it does not cover other text.",
    '.*',
    atPaths(
      /^\/v2\/(orchestrations|agents)\/(?![0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\/|$))[^/]+/i,
      reshapes(404, () => unprocessable('uuid_parsing', ['path'], 'Input should be a valid UUID')),
    ),
  ),
  liberty(
    'a name is looked up first, then the transport is checked, and then the form of the name',
    'The orchestration guide gives no order among its codes, or between a 400 and a 404 or 409.',
    '(create|update)McpServer',
    together(
      looksUpNameFirst,
      sent(
        ({ url, command }) => !url && !command,
        together(
          answersCode('invalid_name', 'transport_required', 'Give a url or a command'),
          answersCode('reserved_name', 'transport_required', 'Give a url or a command'),
        ),
      ),
    ),
  ),
  liberty(
    'a missing name is invalid_name, an empty command is invalid_value, and a lower-case reference is unknown',
    "Two of the orchestration guide's codes fit each of these, and it does not choose between them.",
    '(create|update)McpServer',
    together(
      when(
        ({ method }) => method === 'POST',
        sent(({ name }) => name === undefined, recodes('invalid_value', 400, 'invalid_name')),
      ),
      sent(({ command }) => command === '', recodes('transport_required', 400, 'invalid_value')),
      sent(
        ({ env, headers }) => !JSON.stringify([env, headers]).match(/\$\{(?![A-Za-z_]\w*\})/),
        recodes('invalid_secret_reference', 400, 'unknown_secret_reference'),
      ),
    ),
  ),
  liberty(
    'routes beyond the guide answer 422 with a list, and 400 and 409 with a string',
    "The coded error belongs to the orchestration guide's five endpoints. The vendor's API reference has these shapes elsewhere, and only a status for a bad key or a second membership.",
    '(list|create|update)(Orchestration|Agent)s?|updateSecrets',
    rewritesResponse((response, request) => {
      const { code, message } = fieldsOf(bodyOf(response).detail);
      // The API reference gives this one its code.
      if (!code || code === 'revision_conflict') return response;
      if (code !== 'invalid_value' || pathOf(request).endsWith('/secrets'))
        return withBody(response, { detail: message });
      return jsonResponse(...unprocessable('value_error', ['body'], String(message)));
    }),
  ),
];
