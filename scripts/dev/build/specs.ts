import { writeFile } from 'node:fs/promises';
import type { OpenApiDocument } from '../../../openapi/lib/document.ts';
import { standaloneSchema } from '../../../openapi/lib/json-schema.ts';
import { apiNames, loadSpec, seedSchemaPath, specPath } from '../../../openapi/lib/node/specs.ts';
import { fitFieldExamples } from './field-examples.ts';
import { nameExamples } from './named-examples.ts';
import { redocly } from './redocly.ts';

function joinSpecs(specs: OpenApiDocument[]): OpenApiDocument {
  const components: OpenApiDocument['components'] = { schemas: {} };
  for (const [section, entries] of specs.flatMap((spec) => Object.entries(spec.components))) {
    const clash = Object.keys(entries).find((name) => components[section]?.[name]);
    if (clash) throw new Error(`Two specs define components.${section}.${clash}`);
    components[section] = { ...components[section], ...entries };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'brainkit mock', version: '1' },
    servers: [],
    'x-max-body-bytes': Math.max(...specs.map((spec) => spec['x-max-body-bytes'])),
    tags: specs.flatMap((spec) => spec.tags),
    paths: Object.assign({}, ...specs.map((spec) => spec.paths)),
    components,
  };
}

export async function bundleSpecs(): Promise<void> {
  await redocly('bundle', '--component-renaming-conflicts-severity=error');
  const bundles = apiNames.map((name) => ({ name, spec: loadSpec(name) }));
  for (const { spec } of bundles) fitFieldExamples(spec);
  // Dredd reads the joined spec, and knows only a parameter's single `example`.
  await writeFile(specPath('joined'), JSON.stringify(joinSpecs(bundles.map(({ spec }) => spec))));
  for (const { name, spec } of bundles) {
    nameExamples(spec);
    await writeFile(specPath(name), JSON.stringify(spec));
  }
  const seedSchema = standaloneSchema(loadSpec('sandbox'), { $ref: '#/components/schemas/Seed' });
  await writeFile(seedSchemaPath, JSON.stringify(seedSchema, null, '\t'));
}
