import { readFileSync } from 'node:fs';
import type { ValidateFunction } from 'ajv';
import { packagePath } from '../../openapi/package-path.ts';
import { seedSchemaPath } from '../../openapi/specs.ts';
import type { components } from '../../sdk/generated/sandbox/schema.ts';
import { compileSchema, DataFile } from '../files/data-file.ts';

export type SeedSchemas = components['schemas'];
export type SeedFile = DataFile<SeedSchemas['Seed']>;

let validateSeed: ValidateFunction<SeedSchemas['Seed']> | undefined;
let demoSeed: SeedFile | undefined;

/** Reads and checks a seed. With no path it is the demo data, which is read once. */
export function readSeedFile(path?: string): SeedFile {
  validateSeed ??= compileSchema(JSON.parse(readFileSync(seedSchemaPath, 'utf8')));
  if (path !== undefined) return new DataFile(path, validateSeed);
  demoSeed ??= new DataFile(packagePath('server', 'seed', 'demo', 'seed.yaml'), validateSeed);
  return demoSeed;
}
