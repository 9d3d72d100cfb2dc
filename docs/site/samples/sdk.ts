import { inspect } from 'node:util';
import { furtherSampleCredentials, sampleUrl } from '../../../openapi/lib/samples.ts';
import { titleOf } from '../../../scripts/dev/generate/error-codes.ts';
import { type Call, isControl, Kept } from './calls.ts';

function literal(values: object): string {
  const asCode = (value: unknown): unknown => (value instanceof Kept ? { [inspect.custom]: () => value.name } : value);
  const entries = Object.entries(values).map(([name, value]) => [name, asCode(value)]);
  return inspect(Object.fromEntries(entries), { depth: null, breakLength: 60 }).replace(/\b(\w+): \1\b/g, '$1');
}

/** The SDK has no client for the control API. */
function controlStatement({ operation, body, keep = {} }: Call): string {
  const init = [
    `method: '${operation.method.toUpperCase()}'`,
    ...(body ? ["headers: { 'Content-Type': 'application/json' }", `body: JSON.stringify(${literal(body)})`] : []),
  ];
  const request = `await fetch('${sampleUrl}${operation.path}', {\n  ${init.join(',\n  ')}\n})`;
  const [kept] = Object.entries(keep);
  return kept ? `const response = ${request};\nconst ${kept[0]} = (await response.json()).${kept[1]};` : `${request};`;
}

function clientStatement({ operation, parameters, body, keep = {} }: Call, isShown: boolean): string {
  const args: Record<string, unknown> = { ...parameters, ...body };
  const call = `client.${operation.operationId}(${Object.keys(args).length > 0 ? literal(args) : ''})`;
  const [kept] = Object.entries(keep);
  if (kept) return `const ${kept[0]} = (await ${call}).${kept[1]};`;
  if (!isShown || '204' in operation.responses) return `await ${call};`;
  if (operation['x-passthrough']) return `const response = await ${call};\nconsole.log(response.status);`;
  if (operation['x-events'] && args[operation['x-stream-switch'] ?? ''] !== false)
    return `const events = ${call};\nfor await (const event of events) console.log(event);`;
  return `const result = await ${call};\nconsole.log(result);`;
}

function clientDeclaration(factory: string, calls: Call[]): string {
  const further = calls.flatMap(({ spec, operation }) => furtherSampleCredentials(spec, operation));
  const options = {
    baseUrl: sampleUrl,
    token: calls[0]?.token,
    ...Object.fromEntries(further.map(({ scheme, value }) => [scheme, value])),
  };
  return `const client = ${factory}(${literal(options)});`;
}

/** A module that makes the calls with one client, and prints that client's last response. */
export function sdkScript(api: string, calls: Call[]): string {
  const factory = `create${titleOf(api)}Client`;
  const ofClient = calls.filter(({ operation }) => !isControl(operation));
  const statements = calls.flatMap((call) => {
    const code = ofClient.includes(call) ? clientStatement(call, call === ofClient.at(-1)) : controlStatement(call);
    const noted = call.note ? `// ${call.note}\n${code}` : code;
    return call === ofClient[0] ? [clientDeclaration(factory, ofClient), noted] : [noted];
  });
  return [`import { ${factory} } from 'brainkit-sdk';`, ...statements].join('\n\n');
}
