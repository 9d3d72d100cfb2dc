import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { redocly } from '../scripts/dev/build/redocly.ts';
import { scratchFolder } from '../server/test/support/servers.ts';
import { packagePath } from './lib/node/package-path.ts';

/** The linter reads the sources, and the build's own bundle has examples added for each operation. */
async function specAsWritten() {
  const path = join(scratchFolder(), 'written.json');
  await redocly('bundle', 'orchestration', `--output=${path}`);
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** What the linter prints about a spec that it refuses. */
function lint(spec: object, format: string) {
  const folder = scratchFolder();
  const plugins = [packagePath('openapi', 'lib', 'node', 'redocly-plugin.mjs')];
  const rules = ['common', 'orchestration'].map((name) => packagePath('openapi', 'lint', `${name}.yaml`));
  writeFileSync(join(folder, 'spec.json'), JSON.stringify(spec));
  writeFileSync(join(folder, 'redocly.yaml'), JSON.stringify({ plugins, extends: rules }));
  return redocly('lint', join(folder, 'spec.json'), `--config=${folder}/redocly.yaml`, `--format=${format}`).catch(
    String,
  );
}

test('our lint rules catch what they demand', async () => {
  const spec = await specAsWritten();
  const { get, post } = spec.paths['/v2/agents'];
  delete spec['x-max-body-bytes'];
  delete get['x-origin'];
  delete get.responses['404'];
  delete get.responses['200'].content['application/json'].examples;
  delete post.responses['403'];
  delete post.responses['415'];
  Object.assign(post, { operationId: 'create_agent', 'x-origin': 'elsewhere' });

  const report = await lint(spec, 'summary');
  expect(report?.match(/(?<=rule\/)[\w-]+/g)?.sort()).toEqual([
    'api-is-described',
    'body-errors',
    'body-has-named-examples',
    'operation-id-is-a-method-name',
    'operation-is-described',
    'origin-is-known',
    'standard-errors',
    'write-errors',
  ]);
});

test('a missing or wrong extension is named', async () => {
  const spec = await specAsWritten();
  const { examples } = spec.components;
  delete examples.server_error['x-provoke'];
  examples.invalid_name['x-provoke'][0].operationId = 'listAgents';
  examples.missing_token['x-provoke'][0].by = 'luck';
  delete examples.invalid_token['x-provoke'][0].token;
  spec.paths['/v2/agents/{agent_id}'].patch['x-max-body-bytes'] = '1 MB';

  const report = await lint(spec, 'stylish');
  expect(report).toContain('500 server_error needs x-provoke.');
  expect(report).toContain('x-provoke names listAgents, which does not list 400 invalid_name.');
  expect(report).toContain('`by` "luck" is not a valid value.');
  expect(report).toContain('The field `token` must be present');
  expect(report).toContain('Expected type `integer` but got `string`');
  expect(report).toContain('failed with 5 errors');
});
