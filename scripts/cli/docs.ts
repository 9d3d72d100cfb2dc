import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { messageOf, StartupError } from '../../server/core/basics/startup-error.ts';

const marker = '.brainkit-docs';

function writeDocs(out: string): void {
  const site = packagePath('dist', 'docs');
  const clash = readdirSync(site).find((name) => existsSync(join(out, name)));
  if (clash && !existsSync(join(out, marker))) {
    throw new StartupError(`${join(out, clash)} exists and is not from brainkit. Choose another folder with --out.`);
  }
  try {
    cpSync(site, out, { recursive: true });
    writeFileSync(join(out, marker), '');
  } catch (error) {
    throw new StartupError(`Cannot write the docs to ${out}: ${messageOf(error)}`);
  }
}

export function configure(command: Command): void {
  command.option('--out <dir>', 'the folder to write', 'brainkit-docs').action(({ out }: { out: string }) => {
    writeDocs(out);
    console.log(`Wrote the docs. Open ${join(out, 'index.html')}`);
  });
}
