import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchOptions } from '../scripts/test/support/browser.ts';
import { installExample, type UserProject } from '../scripts/test/support/user-project.ts';
import { sandbox } from '../server/test/support/sandbox.ts';

let project: UserProject;

beforeAll(() => void (project = installExample('next', ['.', 'sdk'])), 900_000);
afterAll(() => project?.remove());

test.each(['no-store', 'components', 'force-cache'])(
  'the Next.js example builds with %s, and passes in Chromium on two workers',
  { timeout: 900_000 },
  async (CACHE) => {
    const atBuild = await sandbox();
    const env = {
      CACHE,
      BRAINFISH_URL: atBuild.url,
      CHROMIUM_PATH: launchOptions.executablePath,
      NEXT_TELEMETRY_DISABLED: '1',
    };
    await project.run('npm', ['run', 'build'], { env });
    expect(await project.run('npm', ['test'], { env })).toMatch(/using 2 workers.*13 passed/s);
    // Neither the build nor a worker has used the address that the build was given.
    expect(await atBuild.requests()).toEqual([]);
  },
);
