import type { Example, OpenApiDocument } from './document.ts';
import { dereference, furtherSchemes, jsonContent, type Operation, securityScheme } from './operations.ts';

/** The address in every sample of the docs. A server that serves the docs puts its own in its place. */
export const sampleUrl = 'http://127.0.0.1:4000';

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

/** The demo token that the operation's sample works with. Undefined when it takes none. */
export function sampleToken(spec: OpenApiDocument, operation: Operation): string | undefined {
  const [scheme] = Object.keys(operation.security[0] ?? {});
  return scheme && (operation['x-sample-token'] ?? securityScheme(spec, scheme)['x-sample']);
}

/** The demo credentials that go beside the token. */
export function furtherSampleCredentials(
  spec: OpenApiDocument,
  operation: Operation,
): { scheme: string; header: string; value: string }[] {
  return furtherSchemes(operation).map((scheme) => {
    const { name: header, 'x-sample': value } = securityScheme(spec, scheme);
    if (!header || !value) throw new Error(`The security scheme ${scheme} needs a header name and x-sample`);
    return { scheme, header, value };
  });
}

/** The headers that a sample needs beside its parameters. An empty `token` leaves the token out. */
export function sampleHeaders(
  spec: OpenApiDocument,
  operation: Operation,
  token = sampleToken(spec, operation),
): Record<string, string> {
  return {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...Object.fromEntries(furtherSampleCredentials(spec, operation).map(({ header, value }) => [header, value])),
    ...operation['x-sample-headers'],
  };
}
