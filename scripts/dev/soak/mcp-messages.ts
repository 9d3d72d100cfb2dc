import fc from 'fast-check';
import { fuzzing } from '../../../contract-tests/apis/brainfish/fuzzing.ts';
import { anyText, suspectValue, validValue } from '../../../contract-tests/engine/fuzz/values.ts';
import type { Schema } from '../../../openapi/lib/document.ts';
import { loadSpec } from '../../../openapi/lib/node/specs.ts';
import { demoId } from '../bench/servers.ts';

export interface ListedTool {
  name: string;
  inputSchema: Schema;
  outputSchema?: Schema;
}

export interface Message {
  body: string;
  /** A well-formed request, which must get a JSON-RPC answer. */
  isRequest: boolean;
  /** A call of a listed tool, which must get a tool result whatever its arguments. */
  tool?: ListedTool;
}

const source = { ...fuzzing, spec: loadSpec('brainfish') };
const knownIds = [501, 502, 601, 699, 701, 599, 690].map(demoId);
const envelope = (method: string, params: unknown): object => ({ jsonrpc: '2.0', id: 1, method, params });

/** An id of the demo data that suits a field of a tool, so that calls get past the 404. */
function fittingId(tool: string, field: string): string {
  const subject = field === 'id' ? tool : field;
  return demoId(/catalog/i.test(subject) ? 701 : /collection/i.test(subject) ? 501 : 601);
}

function callsOf(tool: ListedTool): fc.Arbitrary<Message> {
  const { name, inputSchema } = tool;
  const withIds = (args: unknown, otherId: string | null): object => {
    const ids = Object.keys(Object(args)).filter((field) => /^id$|(collection|document)Id$/i.test(field));
    return { ...Object(args), ...Object.fromEntries(ids.map((field) => [field, otherId ?? fittingId(name, field)])) };
  };
  const valid = validValue(source, inputSchema);
  const otherId = fc.oneof(
    { arbitrary: fc.constant(null), weight: 3 },
    { arbitrary: fc.constantFrom(...knownIds), weight: 1 },
  );
  const args = fc.oneof(
    { arbitrary: fc.tuple(valid, otherId).map(([value, id]) => withIds(value, id)), weight: 2 },
    { arbitrary: valid, weight: 1 },
    { arbitrary: suspectValue(source, inputSchema), weight: 2 },
  );
  return fc.tuple(args, fc.nat(9)).map(([value, roll]) => {
    const params = { name, arguments: value, ...(roll === 0 && { _meta: { progressToken: 1 } }) };
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    return { body: JSON.stringify(envelope('tools/call', params)), isRequest: true, ...(isObject && { tool }) };
  });
}

function otherRequests(uris: string[]): fc.Arbitrary<object> {
  const value = fc.oneof(fc.constantFrom(...knownIds), anyText, anyText.map(encodeURIComponent));
  const uri = fc.oneof(
    {
      arbitrary: fc.tuple(fc.constantFrom(...uris), value).map(([form, part]) => form.replace(/\{\w+\}/, () => part)),
      weight: 5,
    },
    { arbitrary: anyText, weight: 1 },
  );
  const methods = [
    'initialize',
    'ping',
    'tools/call',
    'resources/list',
    'resources/read',
    'resources/templates/list',
    'prompts/get',
    'logging/setLevel',
    'completion/complete',
  ];
  const fieldName = fc.constantFrom('name', 'uri', 'arguments', 'cursor', 'level', 'ref', 'protocolVersion');
  return fc.oneof(
    uri.map((text) => envelope('resources/read', { uri: text })),
    fc.tuple(fc.constantFrom(...uris), anyText).map(([form, text]) =>
      envelope('completion/complete', {
        ref: { type: 'ref/resource', uri: form },
        argument: { name: 'id', value: text },
      }),
    ),
    fc
      .tuple(fc.oneof(fc.constantFrom(...methods), anyText), fc.dictionary(fieldName, fc.jsonValue({ maxDepth: 2 })))
      .map(([method, params]) => envelope(method, params)),
  );
}

function brokenBodies(requests: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const anyJson = fc.jsonValue({ maxDepth: 2 });
  const field = fc.constantFrom('jsonrpc', 'id', 'method', 'params', 'result', 'error');
  const altered = fc
    .tuple(requests, field, fc.option(anyJson, { nil: undefined }))
    .map(([body, name, value]) => JSON.stringify({ ...JSON.parse(body), [name]: value }));
  return fc.oneof(
    anyText,
    anyJson.map((value) => JSON.stringify(value)),
    fc.tuple(requests, fc.nat()).map(([body, cut]) => body.slice(0, cut % body.length)),
    altered,
    fc.array(fc.oneof(altered, requests), { maxLength: 3 }).map((bodies) => `[${bodies.join()}]`),
  );
}

/** Tool calls, resource reads and broken JSON-RPC, from what the server says that it has. */
export function mcpMessages(tools: ListedTool[], uris: string[]): fc.Arbitrary<Message> {
  const calls = fc.oneof(...tools.map(callsOf));
  const others = otherRequests(uris).map((message) => ({ body: JSON.stringify(message), isRequest: true }));
  const broken = brokenBodies(fc.oneof(calls, others).map(({ body }) => body));
  return fc.oneof(
    { arbitrary: calls, weight: 3 },
    { arbitrary: others, weight: 1 },
    { arbitrary: broken.map((body) => ({ body, isRequest: false })), weight: 1 },
  );
}
