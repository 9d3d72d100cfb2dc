import { type Call, tokenNameOf } from '../checks/call.ts';
import { type ContractOperation, storesNothing } from '../checks/contract.ts';
import { CannotRun, NotTested, Overstep } from '../http/interruptions.ts';
import { type Reply, requestLine } from '../http/messages.ts';
import type { Requirement } from './requirement.ts';
import type { Session } from './session.ts';

export function isWrite(operation: ContractOperation, { raw }: Call): boolean {
  return !storesNothing(operation) || raw?.method !== undefined;
}

/** Holds a case to what it declared, whatever its script and the target do. */
export class Guard {
  constructor(
    private readonly session: Session,
    private readonly requirement: Requirement,
  ) {}

  requireDeclared(need: string): void {
    if (!this.requirement.needs.includes(need)) throw new Overstep(`A case uses ${need} without declaring it`);
  }

  requireWrite(what: string): void {
    if (this.requirement.effect === 'read') throw new Overstep(`A read-only case tried ${what}`);
  }

  /** The ids of a staged case come from the spec's examples, and nothing that it sends takes effect. */
  checkCall(operation: ContractOperation, call: Call, isStaged: boolean): void {
    const { dialect, operationId } = operation;
    const tokens = [tokenNameOf(operation, call) ?? [], dialect.furtherTokens?.(operation) ?? []].flat();
    for (const token of tokens) this.requireDeclared(token);
    if (!isWrite(operation, call)) return;
    this.requireWrite(call.raw?.method ?? operationId);
    const { inputs, cleanup } = this.session;
    const isOwn = (noun: string, name: unknown): boolean => cleanup.isOwn(noun, name);
    const endangered = !isStaged && dialect.endangeredBy?.({ operation, args: call.args, inputs, isOwn });
    if (endangered) throw new Overstep(`A case tried ${operationId} on ${endangered}, which the run did not make`);
  }

  /** A state that the user named prevents the case. One that nobody named ends the run, so that it never passes. */
  checkState({ dialect, operationId }: ContractOperation, reply: Reply): void {
    if (this.requirement.state) return;
    const [name, state] =
      Object.entries(dialect.states ?? {}).find(([, one]) => one.isShownBy(operationId, reply)) ?? [];
    if (!state) return;
    if (name === this.session.options.state) throw new NotTested(`--state ${name} prevents it`);
    const evidence = `as its answer to ${requestLine(reply.request)} shows`;
    throw new CannotRun(`The target ${state.about}, ${evidence}. To test it in that state, pass --state ${name}.`);
  }
}
