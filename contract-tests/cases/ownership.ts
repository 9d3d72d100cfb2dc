import { NotTested } from '../runner/interruptions.ts';
import type { Probe } from '../runner/probe.ts';

/** A create that answers with some other object must not lead a case to write into it. */
export function requireOwn(t: Probe, operationId: string, answered: unknown, sent: string): void {
  if (answered === sent || t.isStaged) return;
  throw new NotTested(`its set-up failed: ${operationId} answered with another object than the one that was sent`);
}
