import { fieldsOf, type Values } from '../../../../sdk/core/values.ts';
import { misreads, when } from '../../proxy/behaviours.ts';
import { type Behaviour, bodyOf, type Request } from '../../proxy/proxy.ts';
import { objectsIn, rewritesSuccess } from '../../proxy/rewrites.ts';

/** Every JSON-RPC method. A path starts with a slash, and an `operationId` has none. */
export const anyMethod = 'initialize|ping|\\w+/.+';

export function paramsOf(request: Request): Values {
  return fieldsOf(bodyOf(request).params);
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

export function changesParams(change: (params: Values) => Values): Behaviour {
  return misreads(({ params }) => Boolean(params) && { params: { ...fieldsOf(params), ...change(fieldsOf(params)) } });
}

export function changesResult(change: (result: Values, request: Request) => Values): Behaviour {
  return rewritesSuccess((body, request) => {
    const result = fieldsOf(body.result);
    return body.result ? { ...body, result: { ...result, ...change(result, request) } } : body;
  });
}

export function changesTools(change: (tools: Values[]) => Values[]): Behaviour {
  return onMethods(
    /^tools\/list$/,
    changesResult(({ tools }) => ({ tools: change(objectsIn(tools)) })),
  );
}

/** The JSON in a tool result's text block. */
export function outputOf({ content }: Values): Values {
  return fieldsOf(JSON.parse(String(objectsIn(content)[0]?.text ?? '{}')));
}

export function textBlock(text: string): Values {
  return { content: [{ type: 'text', text }] };
}

/** The reference server still checks the credentials, and then meets a method that it does not have. */
export const unknownMethod: Behaviour = async (request, forward) => {
  const { id } = bodyOf(request);
  const headers = { ...request.headers, 'mcp-protocol-version': undefined, 'mcp-method': undefined };
  return forward({ headers, text: JSON.stringify({ jsonrpc: '2.0', id, method: 'unknown' }) });
};
