import { apiOf } from '../../../contract-tests/rules/index.ts';
import type { Progress } from '../../../contract-tests/runner/options.ts';

/** Progress on stderr: one line that is rewritten on a terminal, and a line for each API and failure in a log. */
export function showProgress(): Required<Progress> & { clear(): void } {
  const { stderr } = process;
  const clear = (): void => void (stderr.isTTY && stderr.write('\r\x1b[K'));
  const onMessage = (message: string): void => {
    clear();
    stderr.write(`${message}\n`);
  };
  let api = '';
  return {
    clear,
    onMessage,
    onCase({ rule, title, outcome }, done, total): void {
      if (!stderr.isTTY && api !== apiOf(rule)) onMessage(`[${done}/${total}] ${apiOf(rule)}`);
      api = apiOf(rule);
      if (outcome === 'failed') onMessage(`[${done}/${total}] does not hold: ${rule} (${title})`);
      clear();
      if (stderr.isTTY) stderr.write(`[${done}/${total}] ${rule}`.slice(0, stderr.columns - 1));
    },
  };
}
