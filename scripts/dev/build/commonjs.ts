import { readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import manifest from '../../../package.json' with { type: 'json' };

/** Copies a folder's declarations for CommonJS, which is quicker than having the compiler write them again. */
export async function writeCommonJsTypes(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((file) => file.endsWith('.d.ts'))) {
    const types = await readFile(join(folder, name), 'utf8');
    await writeFile(join(folder, name.replace(/ts$/, 'cts')), types.replace(/(from "\.\/[^"]+)\.js"/g, '$1.cjs"'));
  }
}

/** Every Node that the kit supports can require an ES module, so each CommonJS entry point only passes its twin on. */
export async function writeCommonJsEntries(): Promise<void> {
  for (const entry of Object.values(manifest.exports)) {
    if (typeof entry === 'string') continue;
    await writeFile(packagePath(entry.require), `module.exports = require('./${basename(entry.import)}');\n`);
  }
}
