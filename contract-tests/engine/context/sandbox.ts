import type { CallOptions } from '../checks/call.ts';
import { expectedError } from '../checks/examples.ts';
import { NotTested } from '../http/interruptions.ts';
import { at, listAt, type Values } from '../http/json.ts';
import type { Undo } from './cleanup.ts';
import type { Session } from './session.ts';

/** A sandbox's switches, faults and clock. Each change is undone when the case ends, and nothing resets it. */
export class SandboxControl {
  constructor(
    private readonly session: Session,
    private readonly defer: (undo: Undo) => void,
  ) {}

  async set(switches: Values): Promise<void> {
    const current = await this.#ask('GET', 'settings');
    const before = Object.fromEntries(Object.keys(switches).map((name) => [name, at(current, name)]));
    this.defer(() => this.#ask('PATCH', 'settings', before));
    await this.#ask('PATCH', 'settings', switches);
  }

  /** Makes the operation's next call, and only that one, give the error. */
  async failOnce(operationId: string, error: string): Promise<void> {
    const { example: code, status } = expectedError(this.session.contract.operation(operationId), error);
    await this.#inject({ operationId, code, status });
  }

  /** Drops the connection of the operation's next call, once it has taken effect. */
  async dropOnce(operationId: string): Promise<void> {
    await this.#inject({ operationId, drop: 'after' });
  }

  /** The options of a call that carries a new token, which it may revoke. */
  async asThrowaway(): Promise<CallOptions<never>> {
    return { as: null, headers: { authorization: `Bearer ${await this.session.throwawayToken()}` } };
  }

  async advance(advanceSeconds: number): Promise<void> {
    const clock = await this.#ask('GET', 'clock');
    const leadSeconds = Math.round((Date.parse(String(at(clock, 'now'))) - Date.now()) / 1000);
    this.defer(async () => {
      const isFrozen = at(clock, 'frozen');
      await this.#ask('POST', 'clock', { freezeAt: isFrozen ? at(clock, 'now') : null });
      // A running clock that was already ahead goes back to that lead.
      if (!isFrozen && leadSeconds > 1) await this.#ask('POST', 'clock', { advanceSeconds: leadSeconds });
    });
    await this.#ask('POST', 'clock', { advanceSeconds });
  }

  async #inject(fault: object): Promise<void> {
    this.session.throwIfStopped();
    const pending = async (): Promise<unknown[]> => listAt(await this.#ask('GET', 'faults'), 'faults');
    const before = await pending();
    // A call that is refused early leaves its fault waiting.
    this.defer(async () => {
      if ((await pending()).length > before.length) await this.#ask('DELETE', 'faults/last');
    });
    await this.#ask('POST', 'faults', { ...fault, times: 1 });
  }

  async #ask(method: string, route: string, body?: object): Promise<unknown> {
    const { status, json } = await this.session.askControl(method, `/sandbox/${route}`, body);
    if (status >= 300) throw new NotTested(`the sandbox answered ${method} /sandbox/${route} with ${status}`);
    return json;
  }
}
