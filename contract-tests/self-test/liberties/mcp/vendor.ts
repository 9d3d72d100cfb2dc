import { fieldsOf, type Values } from '../../../../sdk/core/values.ts';
import { furtherTools } from '../../../apis/mcp/guide-tools.ts';
import { toolNameOf } from '../../../apis/mcp/protocol.ts';
import { jsonResponse, misreadsHeaders } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import { type Behaviour, bodyOf, type Forward } from '../../proxy/proxy.ts';
import { objectsIn, only, rewritesResponse, together } from '../../proxy/rewrites.ts';
import {
  anyMethod,
  changesParams,
  changesResult,
  changesTools,
  onMethods,
  onTools,
  outputOf,
  paramsOf,
  textBlock,
  unknownMethod,
} from './json-rpc.ts';

const answerTools = /^brainfish_generate_(user_)?answer$/;
const withdrawnTools = /^brainfish_(suggest_document_changes|suggest_new_document|update_suggestion)$/;
const pathArguments = ['id', 'documentId', 'baseDocumentId', 'suggestionId', 'conversationId'];

const statuses: Record<string, number> = {
  authentication_required: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  validation_failed: 422,
  unprocessable_entity: 422,
  rate_limit_exceeded: 429,
};

async function resultOf(forward: Forward, method: string): Promise<Values> {
  return fieldsOf(bodyOf(await forward({ text: JSON.stringify({ jsonrpc: '2.0', id: 0, method }) })).result);
}

function lacksTools(names: RegExp): Behaviour {
  return together(
    changesTools((tools) => tools.filter(({ name }) => !names.test(String(name)))),
    onTools(
      names,
      changesParams(() => ({ name: 'unknown' })),
    ),
  );
}

const speaksFirstProtocol = together(
  onMethods(/^(server|prompts|logging|completion|subscriptions)\//, unknownMethod),
  misreadsHeaders({ 'mcp-protocol-version': undefined, 'mcp-method': undefined, 'mcp-name': undefined }),
  changesParams(() => ({ _meta: undefined })),
  onMethods(
    /^initialize$/,
    changesResult(() => ({
      protocolVersion: '2024-11-05',
      capabilities: { tools: {}, resources: {} },
      serverInfo: { name: 'knowledge-base', version: '1.0.0' },
    })),
  ),
);

const listsTemplatesAsResources = together(
  onMethods(/^resources\/templates\/list$/, unknownMethod),
  onMethods(/^resources\/list$/, async (request, forward) => {
    const { resourceTemplates } = await resultOf(forward, 'resources/templates/list');
    const templates = objectsIn(resourceTemplates).map(({ uriTemplate, ...rest }) => ({ uri: uriTemplate, ...rest }));
    return changesResult(({ resources }) => ({ resources: [...objectsIn(resources), ...templates] }))(request, forward);
  }),
);

// An unchecked call puts "undefined" in the path, and the API ignores the fields that it does not know.
const checksNoArguments = onMethods(/^tools\/call$/, async (request, forward) => {
  const { name, arguments: given } = paramsOf(request);
  const tool = objectsIn((await resultOf(forward, 'tools/list')).tools).find((listed) => listed.name === name);
  if (!tool) return forward();
  const { properties, required } = fieldsOf(tool.inputSchema);
  const inPath = pathArguments.filter((key) => [required].flat().includes(key));
  const sent = { ...Object.fromEntries(inPath.map((key) => [key, 'undefined'])), ...fieldsOf(given) };
  const known = { ...sent, ...only(...Object.keys(fieldsOf(properties)))(sent) };
  return changesParams(() => ({ arguments: known }))(request, forward);
});

const failsOverHttp = rewritesResponse((response) => {
  const result = fieldsOf(bodyOf(response).result);
  if (!result.isError) return response;
  const error = outputOf(result);
  const statusCode = statuses[String(error.error)] ?? 500;
  return jsonResponse(statusCode, { ...error, statusCode });
});

const hasNoOutputSchemas = together(
  changesTools((tools) => tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))),
  onMethods(
    /^tools\/call$/,
    changesResult(() => ({ structuredContent: undefined })),
  ),
);

const answersWithString = together(
  changesTools((tools) =>
    tools.map((tool) => (answerTools.test(String(tool.name)) ? { ...tool, outputSchema: undefined } : tool)),
  ),
  onTools(
    answerTools,
    changesResult((result) => {
      if (result.isError) return {};
      const { answer, conversationId } = outputOf(result);
      const text = JSON.stringify(`${answer}\n\nConversation: ${conversationId}`);
      return { ...textBlock(text), structuredContent: undefined };
    }),
  ),
);

const hasUserAnswerTool = lacksTools(/^brainfish_generate_answer$/);

export const vendorLiberties: Liberty[] = [
  liberty(
    'it speaks only protocol 2024-11-05, with tools and resources',
    "The vendor's MCP server speaks that version, and the Brainfish guide describes no other capability.",
    anyMethod,
    speaksFirstProtocol,
  ),
  liberty(
    'resources/list has all five resources, and there is no resources/templates/list',
    "The vendor's MCP server does so, and the Brainfish guide calls all five resources.",
    'resources/list|resources/templates/list',
    listsTemplatesAsResources,
  ),
  liberty(
    'arguments are not checked, so a missing id is not_found and an unknown argument is ignored',
    "The vendor's MCP server passes arguments to the API as they come.",
    'tools/call',
    checksNoArguments,
  ),
  liberty(
    'a failed tool call is a plain HTTP error, with the envelope and statusCode',
    "The vendor's MCP server does so, and the Brainfish guide lists its errors by HTTP status.",
    'tools/call',
    failsOverHttp,
  ),
  liberty(
    'tools have no outputSchema, title or annotations, and results have only their text block',
    "The vendor's MCP server has no outputSchema, and its protocol version has none of these.",
    'tools/list|tools/call',
    hasNoOutputSchemas,
  ),
  liberty(
    'the answer tool gives a bare JSON string',
    "The vendor's MCP server does so. The Brainfish guide says that the conversation's id is in the response, and not where, so the string ends with it.",
    'tools/list|tools/call',
    answersWithString,
  ),
  liberty(
    'generate_user_answer stands in place of generate_answer',
    "The vendor's newest MCP server made that change, and the new tool needs no agent key.",
    'tools/list|tools/call',
    hasUserAnswerTool,
  ),
  liberty(
    "it has only the guide's tools",
    'The Brainfish guide lists none of the further tools.',
    'tools/list|tools/call',
    lacksTools(new RegExp(`^(${furtherTools.map(toolNameOf).join('|')})$`)),
  ),
  liberty(
    'the three withdrawn suggestion tools are gone',
    'The vendor withdrew them in April 2026.',
    'tools/list|tools/call',
    lacksTools(withdrawnTools),
  ),
  liberty(
    "it differs in all the ways of the vendor's MCP server at once",
    "The vendor's newest MCP server has all eight of these differences.",
    anyMethod,
    together(
      speaksFirstProtocol,
      listsTemplatesAsResources,
      failsOverHttp,
      hasNoOutputSchemas,
      answersWithString,
      lacksTools(withdrawnTools),
      checksNoArguments,
      hasUserAnswerTool,
    ),
  ),
];
