import { randomBytes } from 'node:crypto';
import { isReadOnly, needsAgentKey } from '../../openapi/operations.ts';
import type { Arguments, Result } from '../../sdk/core/route.ts';
import type { operations as BrainfishOperations } from '../../sdk/generated/brainfish/schema.ts';
import type { operations as OrchestrationOperations } from '../../sdk/generated/orchestration/schema.ts';
import type { RuleId } from '../rules/index.ts';
import type { Belonging, Caller } from './belongings.ts';
import { type Call, type CallOptions, tokenNameOf, type Values } from './call.ts';
import type { Case, Need } from './case.ts';
import type { Answer, Channel } from './channels.ts';
import { Checks } from './checks.ts';
import { leakViolations, ruleBrokenBy, type Violation, violationsOf } from './conformance.ts';
import type { ContractOperation } from './contract.ts';
import { responseKey } from './coverage.ts';
import type { Expected } from './examples.ts';
import type { Reply } from './http.ts';
import { type InputName, inputValue } from './inputs.ts';
import { Broken, NotTested } from './interruptions.ts';
import { codeIn, exampleNameOf, type RefusalName, refusals } from './refusals.ts';
import { SandboxControl, type Undo } from './sandbox.ts';
import type { Session } from './session.ts';

type Operations = OrchestrationOperations & BrainfishOperations;
export type OperationId = keyof Operations;
export type ArgumentsOf<Id extends OperationId> = Arguments<Operations[Id]>;
export type ResultOf<Id extends OperationId> = Result<Operations[Id]>;

export interface Finding {
  rule: RuleId;
  violation: Violation;
  reply: Reply;
}

/** Thrown at a case that oversteps what it declared. It is a fault of the suite, never of the target. */
export class Overstep extends Error {}

function summary({ status, text }: Reply): string {
  return `${status} ${text}`.trim();
}

/** What a case works with. Every response that passes through it is checked against the spec. */
export class Probe extends Checks {
  readonly findings: Finding[] = [];
  readonly #undos: Undo[] = [];
  readonly #inherited: Set<Belonging>;
  readonly #caller: Caller;

  constructor(
    readonly session: Session,
    private readonly testCase: Pick<Case, 'effect' | 'needs'>,
    private readonly channel: Channel,
    /** Given to a case that spoils even the shared fixtures. They then end with the case. */
    private readonly ownFixtures?: Map<string, unknown>,
  ) {
    super();
    this.#inherited = new Set(session.belongings.held);
    this.#caller = (operationId, args) =>
      channel(session.contract.operation(operationId), { operationId, args, unstoppable: true });
  }

  get sandbox(): SandboxControl {
    if (this.testCase.effect !== 'sandbox') throw new Overstep('Only a sandbox case can control the sandbox');
    return new SandboxControl(this.session, (undo) => this.defer(undo));
  }

  given(name: InputName): string {
    this.#require(name);
    return inputValue(this.session.options.inputs, name) ?? '';
  }

  /** A fresh name under the run's prefix. */
  name(): string {
    return `${this.session.prefix}-${randomBytes(3).toString('hex')}`;
  }

  /** Runs when the case ends, however it ends. */
  defer(undo: Undo): void {
    this.#undos.unshift(undo);
  }

  /** Calls an operation when the case ends, even after a stop. */
  deferCall(operationId: string, args: Values): void {
    if (!this.session.isMock) this.defer(() => this.#caller(operationId, args));
  }

  cannotTell(reason: string): never {
    throw new NotTested(reason);
  }

  /** Like `Promise.all`, but no request is still in flight when it throws and the clean-up starts. */
  async together<Value>(pending: Promise<Value>[]): Promise<Value[]> {
    await Promise.allSettled(pending);
    return Promise.all(pending);
  }

  /** A fixture that is made once, and lasts until the run ends. */
  async shared<Fixture>(key: string, make: () => Promise<Fixture>): Promise<Fixture> {
    const { belongings, isMock } = this.session;
    const shared = this.ownFixtures ?? this.session.shared;
    if (!shared.has(key)) {
      const before = belongings.held;
      shared.set(key, await make());
      for (const made of belongings.held) if (!before.includes(made) && !this.ownFixtures) this.#inherited.add(made);
    }
    this.isStaged ||= isMock;
    return shared.get(key) as Fixture;
  }

  /** Sends a call and expects nothing of it, beyond the spec. */
  async send(call: Call, expected?: Expected): Promise<Answer> {
    const { contract, belongings, isMock, options } = this.session;
    const operation = contract.operation(call.operationId);
    this.#guard(operation, call);
    if (!call.unstoppable) this.session.throwIfStopped();
    if (!isMock) belongings.expect(call, this.#caller, options.inputs.ids.group);
    const reply = await this.channel(operation, call, expected).catch((error: unknown) => {
      if (!isMock && !(error instanceof NotTested)) belongings.observeNoAnswer(call);
      throw error;
    });
    if (!isMock) belongings.observe(call, reply, this.#caller);
    this.isStaged ||= reply.source === 'example';
    this.lastReply = reply;
    if (reply.source !== 'tool') this.#inspect(operation, call, reply);
    return reply;
  }

  /** Expects a success, and gives the whole reply. */
  async accepted(operationId: string, args: Values, options: CallOptions = {}): Promise<Answer> {
    const reply = await this.send({ ...options, operationId, args });
    if (reply.status >= 200 && reply.status < 300) return reply;
    throw new Broken({ what: `the answer to ${operationId}`, expected: 'a success', actual: summary(reply) }, reply);
  }

  /** Expects a success, and gives its body. */
  async ok<Id extends OperationId>(id: Id, args: ArgumentsOf<Id>, options?: CallOptions): Promise<ResultOf<Id>> {
    return (await this.accepted(id, args as Values, options)).json as ResultOf<Id>;
  }

  /** A step that only prepares the case. If it fails, the rule was not put to the test. */
  async setUp<Id extends OperationId>(id: Id, args: ArgumentsOf<Id>): Promise<ResultOf<Id>> {
    const reply = await this.send({ operationId: id, args: args as Values });
    if (reply.status === 500) {
      // No config can cure this, so it must not pass for a gap in what was tested.
      const violation = {
        aspect: 'status',
        what: `${id} 500: status`,
        expected: 'no server error',
        actual: summary(reply),
      } as const;
      this.findings.push({
        rule: `${this.session.contract.operation(id).api}.fuzz.not_a_server_error`,
        violation,
        reply,
      });
    }
    if (reply.status >= 300) throw new NotTested(`its set-up failed: ${id} answered ${summary(reply)}`);
    return reply.json as ResultOf<Id>;
  }

  async refused(error: RefusalName, operationId: string, args: Values, options: CallOptions = {}): Promise<Answer> {
    const { status, code } = refusals[error];
    const example = exampleNameOf(error);
    const what = `the answer to ${operationId}`;
    const { errors } = this.session.contract.operation(operationId);
    if (!errors.some((known) => known.status === status && known.name === example)) {
      const mismatch = {
        what: `the spec's ${operationId} ${status}`,
        expected: `an example named ${example}`,
        actual: 'none',
      };
      throw new Broken(mismatch, undefined);
    }
    const reply = await this.send({ unpaced: status === 429, ...options, operationId, args }, { status, example });
    // Prism answers a misnamed example with a 404 of its own, so a staged reply must be JSON to count.
    const isForeign = reply.source === 'example' && reply.mediaType !== 'application/json';
    if (reply.status === status && (!code || codeIn(reply.json) === code) && !isForeign) return reply;
    throw new Broken({ what, expected: `${status} ${code ?? ''}`.trim(), actual: summary(reply) }, reply);
  }

  /** Undoes the case's changes. It tries every step, and then throws the first error. */
  async finish(): Promise<void> {
    const { belongings } = this.session;
    const removal = (): Promise<void> =>
      belongings.remove(belongings.held.filter((made) => !this.#inherited.has(made)));
    const errors: unknown[] = [];
    for (const undo of [...this.#undos.splice(0), removal]) await undo().catch((error) => errors.push(error));
    if (errors.length > 0) throw errors[0];
  }

  /** Stops a case that declared no effect from sending what could have one. */
  requireWrite(what: string): void {
    if (this.testCase.effect === 'read') throw new Overstep(`A read-only case tried ${what}`);
  }

  #require(need: Need): void {
    if (!this.testCase.needs.includes(need)) throw new Overstep(`A case uses ${need} without declaring it`);
  }

  #guard(operation: ContractOperation, call: Call): void {
    if (!isReadOnly(operation) || call.raw?.method) this.requireWrite(call.raw?.method ?? operation.operationId);
    if (operation['x-origin'] === 'kit') this.#require('kit');
    if (needsAgentKey(operation)) this.#require('brainfishAgentKey');
    const token = tokenNameOf(operation, call);
    if (token) this.#require(token);
  }

  #inspect(operation: ContractOperation, { raw }: Call, reply: Reply): void {
    // Another method, or a path that the spec does not have, is no longer this operation.
    const isRouted = !raw?.method && !raw?.unrouted;
    const violations = isRouted ? violationsOf(this.session.contract, operation, reply) : leakViolations(reply);
    for (const violation of violations) {
      for (const value of violation.leaked ?? []) this.session.redactor.add({ value, variable: 'WRITE_ONLY' });
      this.findings.push({ rule: ruleBrokenBy(operation, reply.status, violation), violation, reply });
    }
    if (isRouted) this.session.seen.add(responseKey(operation.operationId, reply.status, reply.json));
  }
}
