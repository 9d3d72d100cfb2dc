import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { deflateSync } from 'node:zlib';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { apiNames, loadSeedSchema, loadSpec } from '../../../openapi/lib/node/specs.ts';
import { type SeedSchemas, sourceOf } from '../../../server/core/seed-source.ts';
import { migrate } from '../../../server/core/store/migrate.ts';
import { readSeedFile } from '../../../server/node/seed/seed-file.ts';
import { inlineSeed } from './inline-seed.ts';
import { slimSpec, withoutDocs } from './slim-spec.ts';

export const sandboxPath = (...parts: string[]): string => packagePath('server', 'in-process', ...parts);

const text = (value: string): string => JSON.stringify(value);
// An engine reads JSON faster than the same object as code.
const parsed = (value: unknown): string => `JSON.parse(${text(JSON.stringify(value))})`;
// A server's gzip does poorly on base64, so the bytes are compressed first.
const packed = (bytes: Uint8Array): string => text(deflateSync(bytes, { level: 9 }).toString('base64'));

function exportsOf(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${value};\n`)
    .join('');
}

/** The package's own code makes its databases. */
async function databasesFor(demoSeed: SeedSchemas['Seed']): Promise<Record<string, string>> {
  const { imageAfter, seededImage } = await import('../../../server/in-process/images.ts');
  const migrated = await imageAfter(undefined, ({ store }) => store.write('setup', (db) => migrate(db, store.dialect)));
  const { image, loaded } = await seededImage(migrated.image, sourceOf(demoSeed));
  return { migratedImage: packed(migrated.image), demoImage: packed(image), demoLoaded: parsed(loaded) };
}

/** Writes all that the sandbox package would otherwise read from files, or work out at every start. */
export async function writeEmbeddedData(): Promise<void> {
  const { data, files } = readSeedFile();
  if (!files) throw new Error('The demo seed was not read from disk');
  const demoSeed = await inlineSeed(data, files);
  const wasm = await readFile(createRequire(import.meta.url).resolve('@sqlite.org/sqlite-wasm/sqlite3.wasm'));
  const specs = Object.fromEntries([...apiNames, 'sandbox' as const].map((name) => [name, slimSpec(loadSpec(name))]));
  const values = {
    specs: parsed(specs),
    seedSchema: parsed(withoutDocs(loadSeedSchema())),
    demoSeedJson: text(JSON.stringify(demoSeed)),
    sqliteWasm: packed(wasm),
  };
  // The databases come second, because the code that makes them reads the wasm from this file.
  await writeFile(sandboxPath('embedded.js'), exportsOf(values));
  await appendFile(sandboxPath('embedded.js'), exportsOf(await databasesFor(demoSeed)));
}
