import { type ListToolsResult, ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server';
import { loadSpec } from '../../../openapi/lib/node/specs.ts';
import { listTools } from '../../../openapi/lib/tools.ts';
import manifest from '../../../package.json' with { type: 'json' };
import type { CallContext } from '../../../sdk/tools/call.ts';
import { completeId, readResource, resourceKinds } from './resources.ts';
import { ResultAllowance } from './result-allowance.ts';
import type { Session } from './session.ts';
import { callTool } from './tool-calls.ts';

const allTools = listTools(loadSpec('brainfish'));
const vendorTools = allTools.filter(({ operation }) => operation['x-origin'] === 'vendor');

const listings = resourceKinds.map(({ read: _, ...listing }) => listing);
const resources = listings.filter(({ uri }) => !uri.includes('{'));
const resourceTemplates = listings
  .filter(({ uri }) => uri.includes('{'))
  .map(({ uri, ...listing }) => ({ ...listing, uriTemplate: uri }));

/** The MCP server for one request. It uses the low-level handlers, which leave a tool's errors to us. */
export function createServer(session: Session): Server {
  const tools = session.backend.servesKitTools ? allTools : vendorTools;
  const allowance = new ResultAllowance();
  const server = new Server(
    { name: 'brainkit', title: 'Brainfish', version: manifest.version },
    { capabilities: { tools: {}, resources: {}, completions: {}, prompts: {}, logging: {} } },
  );
  server.setRequestHandler(
    'tools/list',
    () => ({ tools: tools.map(({ definition }) => definition) }) as ListToolsResult,
  );
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
    const tool = tools.find(({ definition }) => definition.name === params.name);
    if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name.slice(0, 100)}`);
    const progressToken = params._meta?.progressToken;
    let progress = 0;
    const context: CallContext = {
      signal: mcpReq.signal,
      reportProgress: async (message) => {
        if (progressToken === undefined) return;
        await mcpReq.notify({
          method: 'notifications/progress',
          params: { progressToken, progress: ++progress, message },
        });
      },
    };
    return allowance.run(
      () => callTool(session, tool, params.arguments ?? {}, context),
      ({ content }) => content,
    );
  });
  server.setRequestHandler('resources/list', () => ({ resources }));
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates }));
  server.setRequestHandler('resources/read', ({ params }, { mcpReq }) =>
    allowance.run(
      () => readResource(session, params.uri, mcpReq.signal),
      ({ contents }) => contents,
    ),
  );
  server.setRequestHandler('completion/complete', async ({ params: { ref, argument } }, { mcpReq }) => {
    const complete = async (): Promise<string[]> =>
      ref.type === 'ref/resource' ? completeId(session, ref.uri, argument.value, mcpReq.signal) : [];
    return { completion: { values: await allowance.run(complete, () => []) } };
  });
  // Some clients ask for prompts and set a log level whatever the server offers. There are none of either.
  server.setRequestHandler('prompts/list', () => ({ prompts: [] }));
  return server;
}
