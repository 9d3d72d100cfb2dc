import { describe, expect, test } from 'vitest';
import { apiNames, loadSpec } from '../../../openapi/lib/node/specs.ts';
import { dereference, documentedErrors, jsonContent, listOperations } from '../../../openapi/lib/operations.ts';
import { sampleHeaders } from '../../../openapi/lib/samples.ts';
import { sandboxForSamples } from '../../../server/test/support/sample-state.ts';
import { typicalIssue } from './field-examples.ts';
import { nameExamples, successNames } from './named-examples.ts';

describe.each(apiNames)('the examples of %s', (api) => {
  const spec = loadSpec(api);

  /** What a tool that pairs examples by name would send. */
  function requestNamed(name: string, operation, made: Record<string, string>) {
    const parts = { path: {}, query: {}, header: {}, body: undefined };
    for (const { name: key, in: place, required, examples } of operation.parameters) {
      if (required) expect(examples, key).toHaveProperty(name);
      if (examples?.[name]) parts[place][key] = made[key] ?? examples[name].value;
    }
    const bodies = jsonContent(operation.requestBody)?.examples;
    if (bodies) expect(Object.keys(bodies).sort()).toEqual(successNames(operation).sort());
    return { ...parts, body: bodies && dereference(spec, bodies[name]).value };
  }

  function send(url: string, operation, { path, query, header, body }) {
    const pairs = Object.entries(query).flatMap(([key, value]) => [value].flat().map((item) => [key, item]));
    return fetch(`${url}${operation.path.replace(/\{(\w+)\}/g, (_, key) => path[key])}?${new URLSearchParams(pairs)}`, {
      method: operation.method.toUpperCase(),
      headers: { ...sampleHeaders(spec, operation), ...header, ...(body && { 'content-type': 'application/json' }) },
      body: JSON.stringify(body),
    });
  }

  test.for(listOperations(spec))('each named success of $operationId gets its status', async (operation) => {
    const server = await sandboxForSamples();
    const [[status, { content = {} }]] = Object.entries(operation.responses).filter(([key]) => Number(key) < 300);
    for (const name of successNames(operation)) {
      const response = await send(
        server.url,
        operation,
        requestNamed(name, operation, await server.resetFor(operation.path)),
      );
      expect(String(response.status), `${name}: ${await response.text()}`).toBe(status);
      const mediaType = Object.keys(content).find((type) => name in content[type].examples);
      if (mediaType && !operation['x-passthrough']) expect(response.headers.get('content-type')).toContain(mediaType);
    }
  });

  const refusingFields = listOperations(spec).filter((operation) => !operation['x-passthrough']);

  test('each example of a refused field names one of its own operation, as the server does', async () => {
    const server = await sandboxForSamples();
    for (const operation of refusingFields) {
      const errors = documentedErrors(spec, operation);
      const find = (status: number, name: string) =>
        errors.find((error) => error.status === status && error.name === name)?.value;
      const example = find(422, 'validation_failed') ?? find(400, 'invalid_value');
      if (!example || operation.operationId === 'deleteCollection') continue;
      const { place, field, keyword } = typicalIssue(spec, operation);
      const request = requestNamed(successNames(operation)[0], operation, {});
      const wrong = { required: undefined, type: place === 'body' ? [[]] : ['x', 'y'], encoding: '%E0' }[keyword];
      const response = await send(server.url, operation, {
        ...request,
        [place]: { ...request[place], [field]: wrong },
      });
      const { timestamp, requestId, ...wording } = example;
      expect(await response.json(), operation.operationId).toMatchObject(wording);
      expect(find(422, 'field_errors')?.detail[0].loc ?? [place, field]).toEqual([place, field]);
    }
  });
});

test('an operation keeps an example of a refused field that is its own, and a fault gives it', async () => {
  const spec = loadSpec('brainfish');
  const operation = listOperations(spec).find(({ operationId }) => operationId === 'deleteCollection');
  const { message } = documentedErrors(spec, operation).find(({ status }) => status === 422).value;
  expect(message).toBe("id is the team's last collection");
  const server = await sandboxForSamples();
  await server.fail({ operationId: 'deleteCollection', status: 422 });
  await expect(server.brainfish.deleteCollection({ id: 'any' })).rejects.toThrow(message);
});

test.for([{ mistyped: {} }, { agents: { mistyped: 1 } }])(
  'the build refuses x-example-parameters of %j',
  (overrides) => {
    const spec = loadSpec('orchestration');
    spec.paths['/v2/agents'].get['x-example-parameters'] = overrides;
    expect(() => nameExamples(spec)).toThrow('names mistyped, which listAgents does not have');
  },
);
