import { readFileSync } from 'node:fs';
import type { ValidateFunction } from 'ajv';
import { packagePath } from '../../openapi/package-path.ts';
import { seedSchemaPath } from '../../openapi/specs.ts';
import type { components } from '../../sdk/generated/sandbox/schema.ts';
import { compileSchema, DataFile } from '../files/data-file.ts';

export type SeedSchemas = components['schemas'];
export type SeedFile = DataFile<SeedSchemas['Seed']>;

export const demoSeedPath: string = packagePath('server', 'seed', 'demo', 'seed.yaml');

let validateSeed: ValidateFunction<SeedSchemas['Seed']> | undefined;

export function readSeedFile(path: string): SeedFile {
  validateSeed ??= compileSchema(JSON.parse(readFileSync(seedSchemaPath, 'utf8')));
  return new DataFile(path, validateSeed);
}
