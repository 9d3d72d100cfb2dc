import { randomBytes } from 'node:crypto';
import type { Call, CallOptions } from '../checks/call.ts';
import { leaks, sensitiveValues, type Violation, violationsOf } from '../checks/conformance.ts';
import type { ContractOperation } from '../checks/contract.ts';
import { responseKey } from '../checks/coverage.ts';
import { ownerOf } from '../checks/dialect.ts';
import { type Expected, expectedError } from '../checks/examples.ts';
import { inputValue } from '../checks/inputs.ts';
import { Broken, NotTested, Overstep, Unavailable } from '../http/interruptions.ts';
import type { Values } from '../http/json.ts';
import { type HttpRequest, isSuccess, type Reply, statusAndBody } from '../http/messages.ts';
import { Assertions } from './assertions.ts';
import type { Made, Undo } from './cleanup.ts';
import type { Caller } from './contents.ts';
import { discoveryOf } from './discovery.ts';
import { Guard, isWrite } from './guard.ts';
import { httpChannel } from './http-channel.ts';
import { Ledger } from './ledger.ts';
import type { Answer } from './options.ts';
import type { Protocol } from './protocol.ts';
import type { Requirement } from './requirement.ts';
import { SandboxControl } from './sandbox.ts';
import { perSession, type Session } from './session.ts';
import type { AnyVocabulary, ArgumentsIn, InputName, OperationId, ResultIn, Vocabulary } from './vocabulary.ts';

type Options<V extends Vocabulary> = CallOptions<InputName<V>>;

export interface Finding {
  violation: Violation;
  reply: Reply;
}

interface Fixture {
  value: unknown;
  lastReply: Reply | undefined;
  isStaged: boolean;
  isWritten: boolean;
}

export type Fixtures = Map<string, Fixture>;

const runFixtures = perSession((): Fixtures => new Map());

function wrongStatus(operationId: string, expected: string, reply: Reply): Broken {
  const cause = `${reply.status} in place of ${expected}`;
  return new Broken({ what: `the answer to ${operationId}`, expected, actual: statusAndBody(reply), cause }, reply);
}

/** What a case works with. Every response that passes through it is checked against the spec. */
export class TestContext<V extends Vocabulary = AnyVocabulary> extends Assertions {
  readonly findings: Finding[] = [];
  readonly ledger = new Ledger();
  readonly guard: Guard;
  /** The one rule that the case tests. A scenario has none. */
  rule: string | undefined;
  readonly #undos: Undo[] = [];
  readonly #notOwn: Set<Made>;
  /** The request that first changed the target for this case, or true when that was not one of its own. */
  #firstChange: HttpRequest | boolean = false;

  constructor(
    readonly session: Session,
    private readonly requirement: Requirement,
    private readonly protocol: Protocol,
    /** Given to a case that spoils even the shared fixtures. They then end with the case. */
    private readonly ownFixtures?: Fixtures,
  ) {
    super();
    this.guard = new Guard(session, requirement);
    this.#notOwn = new Set(session.cleanup.made);
  }

  get mayWrite(): boolean {
    return this.requirement.effect !== 'read';
  }

  /** Whether the case runs in its way for a sandbox. */
  get isSandboxed(): boolean {
    return this.requirement.effect === 'sandbox';
  }

  get sandbox(): SandboxControl {
    if (!this.isSandboxed) throw new Overstep('Only a sandbox case can control the sandbox');
    this.#firstChange = true;
    return new SandboxControl(this.session, (undo) => this.defer(undo));
  }

  /** Whether the case runs with this config entry. One that can run in two ways asks, to know which it is. */
  uses(name: InputName<V>): boolean {
    return this.requirement.needs.includes(name);
  }

  given<Name extends InputName<V>>(name: Name): V['inputs'][Name] {
    this.guard.requireDeclared(name);
    return inputValue(this.session.inputs, name) as V['inputs'][Name];
  }

  /** A fresh name under the run's prefix. */
  name(): string {
    return `${this.session.prefix}-${randomBytes(3).toString('hex')}`;
  }

  /** Puts a sandbox into the case's state. A target that `--state` describes is in it already. */
  async enterState(): Promise<void> {
    const state = this.session.contract.states[this.requirement.state ?? ''];
    if (!state) throw new Overstep('A case entered a state without declaring one');
    if (!this.session.options.state) await this.sandbox.set(state.switches);
  }

  /** Runs when the case ends, however it ends. */
  defer(undo: Undo): void {
    this.#undos.unshift(undo);
  }

  /** Calls an operation when the whole run ends, even after a stop. */
  callAtEnd(operationId: string, args: Values): void {
    this.session.cleanup.atEnd(() => this.#callerAs(undefined)(operationId, args));
  }

  /** Like `Promise.all`, but no request is still in flight when it throws and the clean-up starts. */
  async together<Value>(pending: Promise<Value>[]): Promise<Value[]> {
    await Promise.allSettled(pending);
    return Promise.all(pending);
  }

  /** A fixture that is made once, and lasts until the run ends. */
  async shared<Value>(key: string, make: () => Promise<Value>): Promise<Value> {
    const fixtures = this.ownFixtures ?? runFixtures(this.session);
    const fixture = fixtures.get(key) ?? (await this.#makeFixture(make));
    fixtures.set(key, fixture);
    this.lastReply = fixture.lastReply;
    this.isStaged ||= fixture.isStaged;
    this.#firstChange ||= fixture.isWritten;
    return fixture.value as Value;
  }

  /** Steps that only prepare the case. If one fails, the rule was not put to the test. */
  async prepare<Value>(steps: () => Promise<Value>): Promise<Value> {
    return steps().catch((error: unknown) => {
      if (!(error instanceof Broken)) throw error;
      const { what, actual } = error.mismatch;
      throw new NotTested(
        `its set-up failed: ${what} was ${typeof actual === 'string' ? actual : JSON.stringify(actual)}`,
      );
    });
  }

  /** Ends the case if the user left the operation out, or the target does not have it. */
  async requireAvailable(operationId: string): Promise<void> {
    if (this.session.isExcluded(operationId)) throw new Unavailable(operationId, 'excluded');
    await this.protocol.requireServed(this.session.contract.operation(operationId));
  }

  /** Sends a call and expects nothing of it, beyond the spec. */
  send(call: Call, expected?: Expected): Promise<Answer> {
    return this.#send(call, expected, false);
  }

  /** Expects a success, and gives the whole reply. */
  async accepted(operationId: string, args: Values, options: Options<V> = {}): Promise<Answer> {
    const reply = await this.#send({ ...options, operationId, args }, undefined, true);
    if (isSuccess(reply)) return reply;
    throw wrongStatus(operationId, 'a success', reply);
  }

  /** Expects a success, and gives its body. */
  async ok<Id extends OperationId<V>>(
    id: Id,
    args: ArgumentsIn<V, Id>,
    options?: Options<V>,
  ): Promise<ResultIn<V, Id>> {
    return (await this.accepted(id, args as Values, options)).json as ResultIn<V, Id>;
  }

  /** One call that only prepares the case. */
  async setUp<Id extends OperationId<V>>(id: Id, args: ArgumentsIn<V, Id>): Promise<ResultIn<V, Id>> {
    const reply = await this.#send({ operationId: id, args: args as Values }, undefined, true);
    if (reply.status === 500) {
      // No config can cure this, so it must not pass for a gap in what was tested.
      const rule = this.session.contract.operation(id).dialect.responseRules.serverError;
      const mismatch = { what: `${id} 500: status`, expected: 'no server error', actual: statusAndBody(reply) };
      this.findings.push({ violation: { rule, aspect: 'status', ...mismatch }, reply });
    }
    if (!isSuccess(reply)) throw new NotTested(`its set-up failed: ${id} answered ${statusAndBody(reply)}`);
    return reply.json as ResultIn<V, Id>;
  }

  /** For a reply from `send`, when more than one status will do. */
  answered(operationId: string, reply: Reply, holds: boolean, expected: string): void {
    if (!holds && !this.isStaged) throw wrongStatus(operationId, expected, reply);
  }

  /** Expects a named error, or any error with a status. */
  async refused(
    error: V['refusal'] | number,
    operationId: string,
    args: Values,
    options: Options<V> = {},
  ): Promise<Answer> {
    const operation = this.session.contract.operation(operationId);
    const { status, code, example } = expectedError(operation, error);
    const reply = await this.send({ unpaced: status === 429, ...options, operationId, args }, { status, example });
    if (reply.status === status && (!code || operation.dialect.codeIn(reply.json) === code)) return reply;
    throw wrongStatus(operationId, `${status} ${code ?? ''}`.trim(), reply);
  }

  /** Whether a request relies on changes that the case made, and has undone by the time anyone reads of it. */
  followsSetUp(request: HttpRequest): boolean {
    return this.#firstChange !== false && this.#firstChange !== request;
  }

  /** Undoes the case's changes. It tries every step, and then throws the first error. */
  async finish(): Promise<void> {
    const { cleanup } = this.session;
    const removal = (): Promise<void> => cleanup.remove(cleanup.made.filter((made) => !this.#notOwn.has(made)));
    const errors: unknown[] = [];
    for (const undo of [...this.#undos.splice(0), removal]) await undo().catch((error) => errors.push(error));
    if (errors.length > 0) throw errors[0];
  }

  /** Calls with the token that can remove what this token makes. */
  #callerAs(token: Call['as']): Caller {
    const { session } = this;
    return async (operationId, args) => {
      const operation = session.contract.operation(operationId);
      const isKitRoute = operation['x-origin'] === 'kit';
      if (session.isExcluded(operationId) || (isKitRoute && !session.hasKit)) return undefined;
      // No other protocol offers the kit's own routes.
      const channel = isKitRoute ? httpChannel(session) : this.protocol.call;
      return channel(operation, { operationId, args, as: ownerOf(operation.dialect, token), unstoppable: true });
    };
  }

  async #makeFixture(make: () => Promise<unknown>): Promise<Fixture> {
    const { cleanup, lastWriteAt } = this.session;
    const before = cleanup.made;
    const value = await make();
    for (const made of cleanup.made) if (!before.includes(made) && !this.ownFixtures) this.#notOwn.add(made);
    const isWritten = this.session.lastWriteAt !== lastWriteAt;
    return { value, lastReply: this.lastReply, isStaged: this.isStaged, isWritten };
  }

  async #send(call: Call, expected: Expected | undefined, namesRealThings: boolean): Promise<Answer> {
    const { session } = this;
    const operation = session.contract.operation(call.operationId);
    this.guard.checkCall(operation, call, this.isStaged);
    if (!call.unstoppable) session.throwIfStopped();
    await this.requireAvailable(call.operationId);
    // Nothing is made that could not be removed.
    const kind = operation.dialect.resources?.find(({ create }) => create === call.operationId);
    if (kind && namesRealThings) await this.requireAvailable(kind.remove);

    const reply = await this.protocol.call(operation, call, expected).catch((error: unknown) => {
      if (!(error instanceof NotTested)) session.cleanup.observeNoAnswer(operation, call, this.#callerAs(call.as));
      throw error;
    });
    if (isSuccess(reply) && operation.dialect.isPrivate?.(operation)) reply.isPrivate = true;
    this.lastReply = reply;
    if (reply.source === 'example' || reply.source === 'rehearsal') this.isStaged = true;
    else this.#observe(operation, call, reply, namesRealThings);
    if (reply.source === undefined || reply.source === 'example') this.#inspect(operation, call, reply);
    return reply;
  }

  #observe(operation: ContractOperation, call: Call, reply: Answer, namesRealThings: boolean): void {
    const { session } = this;
    if (!reply.source && !call.raw) discoveryOf(session).observe(operation, reply, namesRealThings);
    session.cleanup.observe(operation, call, reply, this.#callerAs(call.as));
    if (isWrite(operation, call) && isSuccess(reply)) {
      session.lastWriteAt = performance.now();
      this.#firstChange ||= reply.request;
    }
    this.guard.checkState(operation, reply);
  }

  #inspect(operation: ContractOperation, { raw }: Call, reply: Reply): void {
    // Another method, or a path that the spec does not have, is no longer this operation.
    const isRouted = !raw?.method && !raw?.unrouted;
    for (const value of sensitiveValues(operation, reply)) this.session.redactor.add({ value, variable: 'WRITE_ONLY' });
    const violations = isRouted ? violationsOf(this.session.contract, operation, reply) : leaks(operation, reply);
    this.findings.push(...violations.map((violation) => ({ violation, reply })));
    if (isRouted) this.session.seen.add(responseKey(operation, reply.status, reply.json));
  }
}
