import type { CaseResult } from '../../../contract-tests/engine/run/results.ts';
import { apiOf } from '../../../contract-tests/engine/suite/rule.ts';

interface Progress {
  onMessage(message: string): void;
  onCase(result: CaseResult, done: number, total: number): void;
  clear(): void;
}

/** Progress on stderr: one line that is rewritten on a terminal, and a line for each API and broken rule in a log. */
export function showProgress(): Progress {
  const { stderr } = process;
  const clear = (): void => void (stderr.isTTY && stderr.write('\r\x1b[K'));
  const onMessage = (message: string): void => {
    clear();
    stderr.write(`${message}\n`);
  };
  let api = '';
  const failed = new Set<string>();
  return {
    clear,
    onMessage,
    onCase({ rule, title, outcome }, done, total): void {
      if (!stderr.isTTY && api !== apiOf(rule)) onMessage(`[${done}/${total}] ${apiOf(rule)}`);
      api = apiOf(rule);
      if (outcome === 'failed' && !failed.has(rule)) onMessage(`[${done}/${total}] does not hold: ${rule} (${title})`);
      if (outcome === 'failed') failed.add(rule);
      clear();
      if (stderr.isTTY) stderr.write(`[${done}/${total}] ${rule}`.slice(0, stderr.columns - 1));
    },
  };
}
