import { misreads, when } from '../../proxy/behaviours.ts';
import { type Behaviour, bodyOf, type Request } from '../../proxy/proxy.ts';
import { asObject, type Fields, objectsIn, rewritesSuccess } from '../../proxy/rewrites.ts';

/** Every JSON-RPC method. A path starts with a slash, and an `operationId` has none. */
export const anyMethod = 'initialize|ping|\\w+/.+';

export function paramsOf(request: Request): Fields {
  return asObject(bodyOf(request).params);
}

export function onMethods(methods: RegExp, behaviour: Behaviour): Behaviour {
  return when((request) => methods.test(String(bodyOf(request).method)), behaviour);
}

export function onTools(names: RegExp, behaviour: Behaviour): Behaviour {
  return onMethods(
    /^tools\/call$/,
    when((request) => names.test(String(paramsOf(request).name)), behaviour),
  );
}

export function changesParams(change: (params: Fields) => Fields): Behaviour {
  return misreads(({ params }) => Boolean(params) && { params: { ...asObject(params), ...change(asObject(params)) } });
}

export function changesResult(change: (result: Fields, request: Request) => Fields): Behaviour {
  return rewritesSuccess((body, request) => {
    const result = asObject(body.result);
    return body.result ? { ...body, result: { ...result, ...change(result, request) } } : body;
  });
}

export function changesTools(change: (tools: Fields[]) => Fields[]): Behaviour {
  return onMethods(
    /^tools\/list$/,
    changesResult(({ tools }) => ({ tools: change(objectsIn(tools)) })),
  );
}

/** The JSON in a tool result's text block. */
export function outputOf({ content }: Fields): Fields {
  return asObject(JSON.parse(String(objectsIn(content)[0]?.text ?? '{}')));
}

export function textBlock(text: string): Fields {
  return { content: [{ type: 'text', text }] };
}

/** The reference server still checks the credentials, and then meets a method that it does not have. */
export const unknownMethod: Behaviour = async (request, forward) => {
  const { id } = bodyOf(request);
  const headers = { ...request.headers, 'mcp-protocol-version': undefined, 'mcp-method': undefined };
  return forward({ headers, text: JSON.stringify({ jsonrpc: '2.0', id, method: 'unknown' }) });
};
