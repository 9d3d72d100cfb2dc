import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { deflateRawSync } from 'node:zlib';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { apiNames, loadSeedSchema, loadSpec } from '../../../openapi/lib/node/specs.ts';
import { readSeedFile } from '../../../server/node/seed/seed-file.ts';
import { inlineSeed } from './inline-seed.ts';

export const sandboxPath = (...parts: string[]): string => packagePath('server', 'in-process', ...parts);

const text = (value: string): string => JSON.stringify(value);
// An engine reads JSON faster than the same object as code.
const parsed = (value: unknown): string => `JSON.parse(${text(JSON.stringify(value))})`;

/** Writes all that the sandbox package would otherwise read from files. */
export async function writeEmbeddedData(): Promise<void> {
  const { data, files } = readSeedFile();
  if (!files) throw new Error('The demo seed was not read from disk');
  const wasm = await readFile(createRequire(import.meta.url).resolve('@sqlite.org/sqlite-wasm/sqlite3.wasm'));
  const values = {
    specs: parsed(Object.fromEntries([...apiNames, 'sandbox' as const].map((name) => [name, loadSpec(name)]))),
    seedSchema: parsed(loadSeedSchema()),
    demoSeedJson: text(JSON.stringify(await inlineSeed(data, files))),
    // A server's gzip does poorly on base64, so it is compressed first.
    sqliteWasm: text(deflateRawSync(wasm).toString('base64')),
  };
  const lines = Object.entries(values).map(([name, value]) => `export const ${name} = ${value};\n`);
  await writeFile(sandboxPath('embedded.js'), lines.join(''));
}
