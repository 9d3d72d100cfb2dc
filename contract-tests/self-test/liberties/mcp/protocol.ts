import { fieldsOf, type Values } from '../../../../sdk/core/values.ts';
import { insteadOf, trusts, when } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import { objectsIn, rewritesResponse, together } from '../../proxy/rewrites.ts';
import { anyMethod, changesParams, changesResult, changesTools, paramsOf } from './json-rpc.ts';

const pageSize = 10;

function plainlyDescribed(tool: Values): Values {
  const { properties, required } = fieldsOf(tool.inputSchema);
  const plain = Object.entries(fieldsOf(properties)).map(([name, schema]) => {
    const { type, enum: values, items } = fieldsOf(schema);
    return [name, { type: type === 'integer' ? 'number' : type, enum: values, items }];
  });
  const inputSchema = { type: 'object', properties: Object.fromEntries(plain), required };
  return { ...tool, description: String(tool.name).replaceAll('_', ' '), inputSchema };
}

export const protocolLiberties: Liberty[] = [
  liberty(
    'tools come in pages, in another order, with other descriptions and schemas that state no limits or defaults',
    "The Brainfish guide gives each tool's parameters, and not how tools/list describes them. MCP lets a list come in pages.",
    'tools/list',
    together(
      changesResult(({ tools }, request) => {
        const start = Number(paramsOf(request).cursor ?? 0);
        const end = start + pageSize;
        const all = objectsIn(tools);
        return { tools: all.slice(start, end), nextCursor: end < all.length ? String(end) : undefined };
      }),
      changesParams(() => ({ cursor: undefined })),
      changesTools((tools) => tools.map(plainlyDescribed).toReversed()),
    ),
  ),
  liberty(
    'the tool that creates a document does not require collectionId',
    "The Brainfish guide requires it. The vendor's OpenAPI document and its newest tool do not.",
    'tools/list',
    changesTools((tools) =>
      tools.map((tool) =>
        tool.name === 'brainfish_create_document'
          ? { ...tool, inputSchema: { ...Object(tool.inputSchema), required: [] } }
          : tool,
      ),
    ),
  ),
  liberty(
    'a reply comes as an event stream to a client that accepts one',
    'The Brainfish guide names the HTTP transport, which lets the server choose between JSON and a stream.',
    anyMethod,
    rewritesResponse((response, { headers }) => {
      const isJson = response.status === 200 && response.headers['content-type']?.startsWith('application/json');
      if (!isJson || !headers.accept?.includes('text/event-stream')) return response;
      const text = `event: message\ndata: ${response.text}\n\n`;
      return { ...response, headers: { ...response.headers, 'content-type': 'text/event-stream' }, text };
    }),
  ),
  liberty(
    'a wrong API token is noticed only when a tool or a resource uses it',
    'The Brainfish guide requires the token for the tools, and describes a stateless server that passes it on to the API.',
    'initialize|ping|notifications/initialized|(tools|resources|resources/templates)/list',
    when(({ headers }) => headers.authorization?.startsWith('Bearer bf_api_'), insteadOf(401, trusts('bf_api_demo'))),
  ),
];
