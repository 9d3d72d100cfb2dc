import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { runProcess } from '../../scripts/test/support/cli.ts';
import { serve } from '../../server/test/support/servers.ts';

test("the README's SDK sample prints what the README says, and can run twice", async () => {
  const readme = readFileSync(packagePath('README.md'), 'utf8');
  const [, sample = '', printed] = /```js\n(.*?)```\s+```text\n(.*?)```/s.exec(readme) ?? [];
  const options = { cwd: packagePath(), env: { BRAINKIT_URL: (await serve()).url } };
  for (const _ of [1, 2]) {
    const result = await runProcess(process.execPath, ['--input-type=module', '--eval', sample], options);
    expect(result).toEqual({ code: 0, stdout: printed, stderr: '' });
  }
});
