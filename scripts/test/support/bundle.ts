import { build } from 'esbuild';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';

/** A module with what it imports, as a browser's bundler would ship it. */
export async function bundleForBrowser(contents: string, resolveDir = packagePath()) {
  const options = { bundle: true, minify: true, format: 'esm', platform: 'browser', write: false } as const;
  return (await build({ ...options, stdin: { contents, resolveDir } })).outputFiles[0].text;
}
