import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// The package finds itself by name, which works alike from the source and from a bundle.
const packageRoot = dirname(createRequire(import.meta.url).resolve('brainkit/package.json'));

export function packagePath(...segments: string[]): string {
  return join(packageRoot, ...segments);
}
