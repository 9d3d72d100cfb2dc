import type { Example, OpenApiDocument } from './document.ts';
import { dereference, jsonContent, type Operation } from './operations.ts';

export interface SampleRequest {
  /** The values of the required parameters, by name. */
  parameters: Record<string, string>;
  path: string;
  headers: Record<string, string>;
  body: object | undefined;
}

/** A valid request, from the operation's examples. `overrides` replaces parameters by name. */
export function sampleRequest(
  spec: OpenApiDocument,
  operation: Operation,
  overrides: Record<string, string> = {},
): SampleRequest {
  const required = operation.parameters.filter((parameter) => parameter.required);
  const entries = required.map(({ name, example }): [string, string] => [name, overrides[name] ?? String(example)]);
  const parameters = Object.fromEntries(entries);
  const [example] = Object.values(jsonContent(operation.requestBody)?.examples ?? {});
  return {
    parameters,
    path: operation.path.replace(/\{(\w+)\}/g, (_, name) => parameters[name] ?? ''),
    headers: Object.fromEntries(entries.filter((_, index) => required[index]?.in === 'header')),
    body: example && Object(dereference<Example>(spec, example).value),
  };
}

/** The demo credential that the operation's sample works with. */
export function sampleToken({ path, 'x-passthrough': isProxy }: Operation): string {
  if (!path.startsWith('/v2/')) return 'bf_api_demo';
  return isProxy ? 'bbpat_demo_agent_202' : 'bbpat_demo_publish';
}
