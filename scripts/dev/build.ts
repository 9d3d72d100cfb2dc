import { rm, writeFile } from 'node:fs/promises';
import { build } from 'tsdown';
import { buildDocsAssets } from '../../docs/site/assets.ts';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { apiNames, loadSpec } from '../../openapi/lib/node/specs.ts';
import { writeCommonJsEntries, writeCommonJsTypes } from './build/commonjs.ts';
import { noticesOf } from './build/licenses.ts';
import { sandboxPath, writeEmbeddedData } from './build/sandbox-package.ts';
import { bundleSpecs } from './build/specs.ts';
import { generateValidators } from './generate/validators.ts';

console.error('Building brainkit…');
await rm(packagePath('dist'), { recursive: true, force: true });
await bundleSpecs();
await writeFile(packagePath('sdk', 'validate', 'compiled.js'), generateValidators(apiNames.map(loadSpec)));
await writeEmbeddedData();
// The screens and the site import the contract suite, which reads the bundled specs as soon as it is imported.
const { writeScreens } = await import('./build/screens.ts');
writeScreens();
const { buildDocs } = await import('../../docs/site/site.ts');
await Promise.all([
  build({ config: packagePath('tsdown.config.ts'), logLevel: 'warn', checks: { pluginTimings: false } }).then(
    buildDocsAssets,
  ),
  buildDocs(),
]);
await Promise.all(
  [packagePath('sdk', 'dist'), sandboxPath('dist'), packagePath('dist', 'lib')].map(writeCommonJsTypes),
);
await writeCommonJsEntries();

const bundled = [
  ...['kysely', 'yaml', 'preact', 'diff', 'openapi-fetch', 'eventsource-parser', '@noble/hashes'],
  ...['commander', 'escape-html', 'fastest-levenshtein'],
  ...['ajv', 'ajv-formats', 'fast-deep-equal', 'fast-uri', 'json-schema-traverse'],
];
const notices = noticesOf(bundled.map((name) => packagePath('node_modules', name)));
await writeFile(packagePath('dist', 'BUNDLED-LICENSES.txt'), notices);
// scripts/bootstrap.mjs compares the sources with this file's time.
await writeFile(packagePath('dist', '.built'), '');
