import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { inlineSchema } from '../../../openapi/lib/json-schema.ts';
import { apiNames, loadSpec } from '../../../openapi/lib/node/specs.ts';
import { dereference, documentedErrors, jsonContent, listOperations } from '../../../openapi/lib/operations.ts';
import { sampleRequest, sampleToken } from '../../../openapi/lib/samples.ts';
import { sandboxForSamples } from '../../test/support/sample-state.ts';

const ajv = addFormats(new Ajv2020({ strict: false }));

describe.each(apiNames)('%s', (api) => {
  const spec = loadSpec(api);

  test.each(listOperations(spec))(
    'every error of $operationId comes on demand, and the next call succeeds',
    async (operation) => {
      const server = await sandboxForSamples();
      const { operationId } = operation;
      for (const { name, status } of documentedErrors(spec, operation)) {
        const sample = sampleRequest(spec, operation, await server.resetFor(operation.path));
        const headers = {
          ...sample.headers,
          authorization: `Bearer ${sampleToken(spec, operation)}`,
          'agent-key': 'agent_demo',
          'content-type': 'application/json',
        };
        const call = () =>
          fetch(server.url + sample.path, {
            method: operation.method.toUpperCase(),
            headers,
            body: JSON.stringify(sample.body),
          });
        await server.fail({ operationId, code: name, status, times: 1 });

        const response = await call();
        const body = await response.json();
        const declared = operation.responses[status];
        expect([response.status, response.headers.get('content-type')]).toEqual([
          status,
          'application/json; charset=utf-8',
        ]);
        expect(ajv.validate(inlineSchema(spec, jsonContent(declared).schema), body), ajv.errorsText()).toBe(true);
        expect(body.error ?? body.detail.code ?? name).toBe(name);
        expect(body.requestId ?? null).toBe(response.headers.get('x-request-id'));
        for (const [header, definition] of Object.entries(
          status === 429 || status === 503 ? (declared.headers ?? {}) : {},
        )) {
          expect(response.headers.get(header), header).toMatch(
            dereference(spec, definition).schema.type === 'integer' ? /^\d+$/ : /./,
          );
        }
        const next = await call();
        expect(next.ok, await next.text()).toBe(true);
      }
    },
  );
});
