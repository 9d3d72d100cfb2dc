import type { Parameter } from '../../../openapi/lib/document.ts';
import { sampleHeaders, sampleUrl } from '../../../openapi/lib/samples.ts';
import { type Call, Kept } from './calls.ts';

const widestBody = 56;

const variable = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toUpperCase();
const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

function queryPairs({ name, explode }: Parameter, value: unknown): string[] {
  const items = [value].flat().map((item) => encodeURIComponent(String(item)));
  return (explode === false ? [items.join(',')] : items).map((item) => `${name}=${item}`);
}

function urlWord({ operation, parameters }: Call): string {
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => {
    const value = parameters[name];
    return value instanceof Kept ? `$${variable(value.name)}` : encodeURIComponent(String(value));
  });
  const query = operation.parameters
    .filter((parameter) => parameter.in === 'query' && parameter.name in parameters)
    .flatMap((parameter) => queryPairs(parameter, parameters[parameter.name]));
  const url = `${sampleUrl}${path}${query.length > 0 ? `?${query.join('&')}` : ''}`;
  return /[?$]/.test(url) ? `"${url}"` : url;
}

function headerWords({ spec, operation, parameters, body, token, contentType = 'application/json' }: Call): string[] {
  const own = operation.parameters.filter((parameter) => parameter.in === 'header' && parameter.name in parameters);
  const headers = {
    ...sampleHeaders(spec, operation, token instanceof Kept ? '' : token),
    ...Object.fromEntries(own.map(({ name }) => [name, parameters[name]])),
    ...(body && { 'Content-Type': contentType }),
  };
  return [
    ...(token instanceof Kept ? [`"Authorization: Bearer $${variable(token.name)}"`] : []),
    ...Object.entries(headers).map(([name, value]) => quoted(`${name}: ${value}`)),
  ];
}

function bodyWord(body: object): string {
  const spread = JSON.stringify(body, null, 2);
  const inOneLine = spread.replace(/(,?)\n */g, (_, comma) => (comma ? ', ' : ''));
  return quoted(inOneLine.length > widestBody ? spread.replaceAll('\n', '\n  ') : inOneLine);
}

function command(call: Call, flags: string[]): string {
  const { operation, body, keep = {}, note } = call;
  const [kept] = Object.entries(keep);
  const method = operation.method === 'get' ? [] : ['-X', operation.method.toUpperCase()];
  const curl = [
    ['curl', ...(kept ? ['-s'] : flags), ...method, urlWord(call)].join(' '),
    ...headerWords(call).map((header) => `-H ${header}`),
    ...(body ? [`-d ${bodyWord(body)}`] : []),
  ].join(' \\\n  ');
  const line = kept ? `${variable(kept[0])}=$(${curl} \\\n  | jq -r ${quoted(`.${kept[1]}`)})` : curl;
  return note ? `# ${note}\n${line}` : line;
}

/** A shell script that makes the calls. `flags` go to each command whose answer is printed. */
export function curlScript(calls: Call[], flags: string[] = []): string {
  return calls.map((call) => command(call, flags)).join('\n\n');
}
