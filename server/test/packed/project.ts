import { cpSync } from 'node:fs';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { installProject } from '../../../scripts/test/support/user-project.ts';

/** A user's project with the packed sandbox and SDK, this folder's files and the docs' examples. */
export function installSandboxProject() {
  const project = installProject(['server/in-process', 'sdk'], 'server/test/packed');
  cpSync(packagePath('docs', 'examples'), project.cwd, { recursive: true });
  return project;
}
