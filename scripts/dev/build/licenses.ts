import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown } from 'tsdown';

/** Finds the name and the version of each package in a file of notices. */
export const noticeHeading = /^(\S+)@(\d\S*) \(.*\)$/gm;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
  return `${name}@${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
}

/** The licences of the packages that these files are in. */
export function noticesOf(modules: string[]): string {
  const folders = modules.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []);
  return [...new Set(folders)].sort().map(noticeOf).join('\n\n');
}

/** Writes the licence of each package that went into a bundle beside it. */
export function licenses(): Rolldown.Plugin {
  return {
    name: 'licenses',
    generateBundle(_options, bundle): void {
      const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      this.emitFile({ type: 'asset', fileName: 'BUNDLED-LICENSES.txt', source: noticesOf(modules) });
    },
  };
}
