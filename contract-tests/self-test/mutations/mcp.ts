import { inputs } from '../../apis/brainfish/inputs.ts';
import type { RuleId } from '../../apis/mcp/rules.ts';
import {
  hasNoToken,
  mentions,
  misreadsHeaders,
  misreadsUrl,
  miswrites,
  remembers,
  reshapes,
  stateful,
  when,
} from '../proxy/behaviours.ts';
import { type Mutation, mutationBuilder } from '../proxy/mutation.ts';
import type { Behaviour } from '../proxy/proxy.ts';
import { trustsTeam } from './brainfish/behaviours.ts';

const mutation = mutationBuilder<RuleId>();
const call = 'tools/call';
const anyMethod = 'initialize|notifications/initialized|tools/.*';

function rewritesRequest(pattern: RegExp | string, replacement: string): Behaviour {
  return ({ text }, forward) => forward({ text: text.replace(pattern, replacement) });
}

export const mcpMutations: Mutation[] = [
  mutation(
    'mcp.auth.isolated',
    "after two calls, a caller is given another's credentials",
    call,
    stateful<number>((calls) => (request, forward) => {
      const count = (calls.get(request.headers.authorization) ?? 0) + 1;
      calls.set(request.headers.authorization, count);
      return count > 2 ? trustsTeam(request, forward) : forward();
    }),
  ),
  mutation('mcp.auth.teams.reads', "a resource is read with the server's own token", 'resources/read', trustsTeam),
  mutation(
    'mcp.auth.teams.writes',
    "a sync is made with the server's own token",
    call,
    mentions(/sync_catalog/, trustsTeam),
  ),
  mutation(
    'mcp.data.kept',
    'an update unpublishes by default',
    call,
    rewritesRequest('update_document","arguments":{', '$&"publish":false,'),
  ),
  mutation('mcp.data.intact', 'markup is stripped', call, rewritesRequest(/<\/?b>/g, '')),
  mutation(
    'mcp.search.deleted',
    'the hits for a query are kept for ever',
    call,
    mentions(/search_documents/, remembers(200)),
  ),
  mutation(
    'mcp.oauth.exact-redirect',
    'a redirect URI matches by its start',
    '/authorize',
    misreadsUrl(/(?<=callback)%2Fmore/, ''),
  ),
  mutation(
    'mcp.tools.listed',
    'a tool has lost its prefix',
    'tools/list',
    miswrites('"brainfish_get_catalog"', '"get_catalog"'),
  ),
  mutation(
    'mcp.tools.parameters',
    "search's limit goes up to 100",
    'tools/list',
    miswrites('"maximum":25', '"maximum":100'),
  ),
  mutation('mcp.tools.parameters', 'a source is missing from the enum', 'tools/list', miswrites('"guru",', '')),
  mutation(
    'mcp.tools.call',
    'a result has prose before its JSON',
    call,
    miswrites('"text":"{\\"valid', '"text":"Result: {\\"valid'),
  ),
  mutation(
    'mcp.tools.call',
    'a move gives no list of documents',
    call,
    miswrites('{\\"documents\\":', '{\\"moved\\":'),
  ),
  mutation('mcp.tools.effects', 'the update tool drops the text', call, rewritesRequest(',"text":"Second words."', '')),
  mutation('mcp.tools.answer', 'the answer has no conversationId', call, miswrites(/\b[0-9a-z]{25}\b/g, '')),
  mutation(
    'mcp.sessions.parameters',
    'includeTurns defaults to false',
    'tools/list',
    miswrites('"includeTurns":{"type":"boolean","default":true', '"includeTurns":{"type":"boolean","default":false'),
  ),
  mutation(
    'mcp.sessions.parameters',
    'a list filter is text, as on the wire',
    'tools/list',
    miswrites('"eventNames":{"type":"array"', '"eventNames":{"type":"string"'),
  ),
  mutation(
    'mcp.resources.listed',
    'a document is listed as plain text',
    'resources/templates/list',
    miswrites('text/markdown', 'text/plain'),
  ),
  mutation(
    'mcp.resources.read',
    "a collection's documents give the collection",
    'resources/read',
    rewritesRequest('/documents"', '"'),
  ),
  mutation('mcp.auth.token-required', 'no request needs a token', anyMethod, when(hasNoToken, trustsTeam)),
  mutation('mcp.auth.at-the-door', 'initialize needs no token', 'initialize', trustsTeam),
  mutation(
    'mcp.auth.token-headers',
    'Authorization wins over x-api-key',
    anyMethod,
    when(({ headers }) => headers.authorization, misreadsHeaders({ 'x-api-key': undefined })),
  ),
  mutation(
    'mcp.auth.agent-key',
    'a default agent key is used',
    call,
    misreadsHeaders({ 'agent-key': inputs.brainfishAgentKey.demo }),
  ),
  mutation('mcp.errors.codes', 'every failure is internal_error', call, miswrites('not_found', 'internal_error')),
  mutation(
    'mcp.protocol.original',
    'an old client is offered only a newer version',
    'initialize',
    miswrites('2024-11-05', '2025-06-18'),
  ),

  mutation(
    'mcp.oauth.discovery',
    'discovery names no registration endpoint',
    '/.well-known/.*',
    miswrites('registration_endpoint', 'register_endpoint'),
  ),
  mutation(
    'mcp.oauth.flow',
    'the agent key is lost at consent',
    '/authorize',
    rewritesRequest(/agent_key=[^&]*/, 'agent_key='),
  ),
  mutation(
    'mcp.oauth.pkce',
    'a wrong verifier gets a token',
    '/token',
    reshapes('invalid_grant', () => [200, { access_token: 'granted', token_type: 'Bearer' }]),
  ),
  mutation(
    'mcp.oauth.consent',
    "the client's name is not escaped",
    '/authorize',
    miswrites(/&(lt|#60|#x3c);b&(gt|#62|#x3e);/gi, '<b>'),
  ),
];
