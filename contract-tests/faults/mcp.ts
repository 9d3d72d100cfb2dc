import { tokenEntries } from '../runner/inputs.ts';
import { fault, misreadsHeaders, miswrites, reshapes, trusts, when } from './behaviours.ts';
import type { Behaviour, Fault } from './proxy.ts';

const call = 'tools/call';
const anyMethod = 'initialize|notifications/initialized|tools/.*';

function rewritesRequest(pattern: RegExp | string, replacement: string): Behaviour {
  return ({ text }, forward) => forward({ text: text.replace(pattern, replacement) });
}

export const mcpFaults: Fault[] = [
  fault(
    'mcp.tools.listed',
    'a tool has lost its prefix',
    'tools/list',
    miswrites('"brainfish_get_catalog"', '"get_catalog"'),
  ),
  fault(
    'mcp.tools.parameters',
    "search's limit goes up to 100",
    'tools/list',
    miswrites('"maximum":25', '"maximum":100'),
  ),
  fault('mcp.tools.parameters', 'a source is missing from the enum', 'tools/list', miswrites('"guru",', '')),
  fault(
    'mcp.tools.call',
    'a result has prose before its JSON',
    call,
    miswrites('"text":"{\\"valid', '"text":"Result: {\\"valid'),
  ),
  fault('mcp.tools.effects', 'the update tool drops the text', call, rewritesRequest(',"text":"Second words."', '')),
  fault('mcp.tools.answer', 'the answer has no conversationId', call, miswrites('conversationId', 'sessionId')),
  fault(
    'mcp.resources.listed',
    'a document is listed as plain text',
    'resources/templates/list',
    miswrites('text/markdown', 'text/plain'),
  ),
  fault(
    'mcp.resources.read',
    "a collection's documents give the collection",
    'resources/read',
    rewritesRequest('/documents"', '"'),
  ),
  fault('mcp.auth.token-required', 'initialize needs no token', 'initialize', trusts('brainfish')),
  fault(
    'mcp.auth.token-headers',
    'Authorization wins over x-api-key',
    anyMethod,
    when(({ headers }) => headers.authorization, misreadsHeaders({ 'x-api-key': undefined })),
  ),
  fault(
    'mcp.auth.agent-key',
    'a default agent key is used',
    call,
    misreadsHeaders({ 'agent-key': tokenEntries.brainfishAgentKey.demo }),
  ),
  fault('mcp.errors.codes', 'every failure is internal_error', call, miswrites('not_found', 'internal_error')),
  fault(
    'mcp.protocol.original',
    'an old client is offered only a newer version',
    'initialize',
    miswrites('2024-11-05', '2025-06-18'),
  ),

  fault(
    'mcp.oauth.discovery',
    'discovery names no registration endpoint',
    '/.well-known/.*',
    miswrites('registration_endpoint', 'register_endpoint'),
  ),
  fault(
    'mcp.oauth.flow',
    'the agent key is lost at consent',
    '/authorize',
    rewritesRequest(/agent_key=[^&]*/, 'agent_key='),
  ),
  fault(
    'mcp.oauth.pkce',
    'a wrong verifier gets a token',
    '/token',
    reshapes('invalid_grant', () => [200, { access_token: 'granted', token_type: 'Bearer' }]),
  ),
  fault(
    'mcp.oauth.consent',
    "the client's name is not escaped",
    '/authorize',
    miswrites(/&(lt|#60|#x3c);b&(gt|#62|#x3e);/gi, '<b>'),
  ),
];
