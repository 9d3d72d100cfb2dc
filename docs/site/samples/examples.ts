import type { Example, OpenApiDocument } from '../../../openapi/lib/document.ts';
import { apiNames, type SpecName } from '../../../openapi/lib/node/specs.ts';
import { dereference, jsonContent, type Operation } from '../../../openapi/lib/operations.ts';
import { successNames } from '../../../scripts/dev/build/named-examples.ts';
import { callOf, withSetUp } from './calls.ts';
import { curlScript } from './curl.ts';
import { sdkScript } from './sdk.ts';

export interface ResponseExample extends Example {
  name: string;
  status: number;
}

/** The code for one named example, which works on the demo data. */
export interface Sample {
  name: string;
  title: string;
  curl: string;
  /** Only the vendors' APIs have a client. */
  sdk: string | undefined;
  status: number;
  response: ResponseExample | undefined;
}

/** `brainkit-sandbox` has no MCP endpoint, and opens no connection for the proxy. */
export function runsInPage(api: SpecName, operation: Operation): boolean {
  return api !== 'mcp' && !operation['x-passthrough'];
}

export function successStatus({ responses }: Operation): number {
  return Math.min(...Object.keys(responses).map(Number));
}

export function responseExamples(spec: OpenApiDocument, { responses }: Operation): ResponseExample[] {
  return Object.entries(responses)
    .filter(([status]) => Number(status) < 400)
    .flatMap(([status, { content = {} }]) =>
      Object.values(content)
        .flatMap(({ examples }) => Object.entries(examples))
        .map(([name, example]) => ({ ...dereference(spec, example), name, status: Number(status) })),
    );
}

const asWords = (name: string): string => name.replaceAll('_', ' ').replace(/^./, (initial) => initial.toUpperCase());

function parametersNamed(name: string, { parameters }: Operation): Record<string, unknown> {
  return Object.fromEntries(
    parameters.flatMap(({ name: key, examples }) => (examples?.[name] ? [[key, examples[name].value]] : [])),
  );
}

export function samplesOf(api: SpecName, spec: OpenApiDocument, operation: Operation): Sample[] {
  if (operation['x-needs-browser']) return [];
  const bodies = jsonContent(operation.requestBody)?.examples;
  const names = bodies ? Object.keys(bodies) : successNames(operation);
  const setUps = operation['x-example-set-up'] ?? {};
  const unknown = Object.keys(setUps).find((name) => !names.includes(name));
  if (unknown) throw new Error(`x-example-set-up names ${unknown}, which ${operation.operationId} does not have`);
  const responses = responseExamples(spec, operation);

  return names.map((name) => {
    const request = bodies?.[name] && dereference<Example>(spec, bodies[name]);
    const response = responses.find((example) => example.name === name);
    const changes = { parameters: parametersNamed(name, operation), body: request && Object(request.value) };
    const calls = withSetUp(callOf(spec, operation, changes), setUps[name]);
    return {
      name,
      title: request?.summary ?? response?.summary ?? asWords(name),
      curl: curlScript(calls),
      sdk: apiNames.some((withClient) => withClient === api) ? sdkScript(api, calls) : undefined,
      status: response?.status ?? successStatus(operation),
      response,
    };
  });
}
