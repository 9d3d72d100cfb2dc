import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { type Finding, ratio, sized } from './measure.ts';
import { runNode } from './servers.ts';

const program = packagePath('scripts', 'dev', 'bench', 'sandbox-rounds.ts');
const endings = { reset: 'resets', close: 'sandboxes made and closed' };

/** Whether a sandbox lasts as long as a suite. */
export async function* sandboxMemory(): AsyncIterable<Finding> {
  for (const host of ['createSandbox', 'startServer']) {
    for (const [ending, rounds] of Object.entries(endings)) {
      const args = ['--expose-gc', '--import=tsx', program, host, ending, `${sized(500)}`, `${sized(10_000)}`];
      const [early = Number.NaN, late = Number.NaN] = (await runNode(args)).split('\n').map(Number);
      yield ratio(`\`${host}()\`: memory after 10,000 ${rounds}, against 500`, [late, early], 'MB', 'at most', 1.2);
    }
  }
}
