import { readFileSync } from 'node:fs';
import type { OpenApiDocument, Schema } from '../document.ts';
import { packagePath } from './package-path.ts';

/** The vendors' APIs. */
export const apiNames = ['orchestration', 'brainfish'] as const;

export const specNames = [...apiNames, 'mcp', 'sandbox'] as const;
export type SpecName = (typeof specNames)[number];

/** `joined` is every vendor API in one document, for tools that take only one. */
export function specPath(name: SpecName | 'joined'): string {
  return packagePath('dist', 'openapi', `${name}.json`);
}

/** Reads a fresh copy of a bundled spec, which the caller may change. */
export function loadSpec(name: SpecName): OpenApiDocument {
  return JSON.parse(readFileSync(specPath(name), 'utf8'));
}

export const seedSchemaPath: string = packagePath('dist', 'openapi', 'seed.schema.json');

let seedSchema: Schema | undefined;

/** Read once, so that what is compiled from it serves every seed. */
export function loadSeedSchema(): Schema {
  seedSchema ??= JSON.parse(readFileSync(seedSchemaPath, 'utf8')) as Schema;
  return seedSchema;
}
