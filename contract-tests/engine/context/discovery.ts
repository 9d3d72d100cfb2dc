import { randomUUID } from 'node:crypto';
import type { Schema } from '../../../openapi/lib/document.ts';
import { dereference, jsonContent } from '../../../openapi/lib/operations.ts';
import type { Call } from '../checks/call.ts';
import { type ContractOperation, storesNothing } from '../checks/contract.ts';
import { Broken, NotTested, Unavailable } from '../http/interruptions.ts';
import type { Values } from '../http/json.ts';
import type { Reply } from '../http/messages.ts';
import { httpChannel } from './http-channel.ts';
import { namePrefix, perSession, type Session } from './session.ts';

/** `in doubt` when only a call with ids that exist can tell, and that call would be a write. */
type Availability = 'served' | 'not served' | 'in doubt';

const unknownSuffix = `/${namePrefix}/no-such-route`;

function pathParameters({ parameters }: ContractOperation): ContractOperation['parameters'] {
  return parameters.filter((parameter) => parameter.in === 'path');
}

function strayArguments(operation: ContractOperation): Values {
  const entries = pathParameters(operation).map(({ name, schema, example }) => {
    const { enum: choices, pattern } = dereference<Schema>(operation.spec, schema);
    return [name, choices || pattern ? example : randomUUID()];
  });
  return Object.fromEntries(entries);
}

/** A write changes nothing if it names an id that does not exist, or lacks a field that it must have. */
function canBeAskedHarmlessly(operation: ContractOperation): boolean {
  const body = jsonContent(operation.requestBody)?.schema;
  const requiredFields = (body && dereference<Schema>(operation.spec, body).required) ?? [];
  return storesNothing(operation) || pathParameters(operation).length > 0 || requiredFields.length > 0;
}

/** What stays the same when a server gives one answer to two paths, at two times. */
function signatureOf({ dialect }: ContractOperation, { status, mediaType, json, request }: Reply): string {
  const message = dialect.messageIn(json)?.replace(/\S*\/\S*/g, '') ?? Object.keys(json ?? {}).join();
  return `${request.method} ${status} ${mediaType} ${message}`;
}

/** Finds out which optional operations a target has, when a case first needs each. It never changes anything. */
export class Discovery {
  readonly #availability = new Map<string, Availability>();
  readonly #unknownPathAnswers = new Set<string>();

  constructor(private readonly session: Session) {}

  /** Ends the case if the target does not have the operation. */
  async require(operation: ContractOperation): Promise<void> {
    if ((await this.#availabilityOf(operation)) === 'not served') throw this.#markNotServed(operation);
  }

  /** Settles a doubt by a case's own call. `namesRealThings` says that its ids exist. */
  observe(operation: ContractOperation, reply: Reply, namesRealThings: boolean): void {
    const { operationId } = operation;
    if (this.#availability.get(operationId) !== 'in doubt' || reply.status === 401) return;
    if (!this.#isLikeUnknownPath(operation, reply)) this.#availability.set(operationId, 'served');
    else if (namesRealThings) throw this.#markNotServed(operation);
    else throw new NotTested(`the target answers ${operationId} as it does an unknown path, so it may not be served`);
  }

  /** Whether a call with these arguments and an empty body gets what a path that no server has gets. */
  async answersAsUnknownPath(operation: ContractOperation, args: Values): Promise<boolean> {
    const channel = httpChannel(this.session);
    const call: Call = { operationId: operation.operationId, args };
    try {
      const reply = await channel(operation, call);
      if ([200, 201, 204].includes(reply.status) && reply.mediaType !== 'text/html') return false;
      // One path lies under the operation's own, and one beside it: a gateway and a router may answer differently.
      const beside = `/${operation.path.split('/')[1]}${unknownSuffix}`;
      for (const raw of [{ path: (path: string) => path + unknownSuffix }, { unrouted: beside }]) {
        if (this.#isLikeUnknownPath(operation, reply)) break;
        this.#unknownPathAnswers.add(signatureOf(operation, await channel(operation, { ...call, raw })));
      }
      return this.#isLikeUnknownPath(operation, reply);
    } catch (error) {
      // A dropped connection is a result too, and the cases will report it.
      if (error instanceof Broken) return false;
      throw error;
    }
  }

  #isLikeUnknownPath(operation: ContractOperation, reply: Reply): boolean {
    if ([401, 403].includes(reply.status) || reply.status >= 500) return false;
    return reply.status === 405 || this.#unknownPathAnswers.has(signatureOf(operation, reply));
  }

  #markNotServed({ operationId }: ContractOperation): Unavailable {
    this.#availability.set(operationId, 'not served');
    this.session.notServed.add(operationId);
    return new Unavailable(operationId, 'not served');
  }

  async #availabilityOf(operation: ContractOperation): Promise<Availability> {
    const { operationId, dialect } = operation;
    // The reference server must have everything, so a missing route there is a failure.
    if (this.session.kind?.isReference || !dialect.isOptional?.(operation)) return 'served';
    const availability = this.#availability.get(operationId) ?? (await this.#discover(operation));
    this.#availability.set(operationId, availability);
    return availability;
  }

  async #discover(operation: ContractOperation): Promise<Availability> {
    if (!canBeAskedHarmlessly(operation)) return 'in doubt';
    const stray = strayArguments(operation);
    if (!(await this.answersAsUnknownPath(operation, stray))) return 'served';
    if (Object.keys(stray).length === 0) return 'not served';
    // Some servers give an unknown id and an unknown path the same 404.
    return storesNothing(operation) ? this.#askWithExistingIds(operation) : this.#inferFromRead(operation);
  }

  async #askWithExistingIds(operation: ContractOperation): Promise<Availability> {
    const existing = operation.dialect.existingArguments?.(this.session.inputs) ?? {};
    const args = Object.fromEntries(pathParameters(operation).map(({ name }) => [name, existing[name]]));
    if (Object.values(args).includes(undefined)) return 'in doubt';
    return (await this.answersAsUnknownPath(operation, args)) ? 'not served' : 'served';
  }

  async #inferFromRead({ path }: ContractOperation): Promise<Availability> {
    const read = this.session.contract.operations.find((other) => other.path === path && other.method === 'get');
    if (!read || this.session.isExcluded(read.operationId)) return 'in doubt';
    if ((await this.#availabilityOf(read)) === 'not served') return 'not served';
    // If the read of this path tells an unknown id from an unknown path, so would a write that was there.
    return (await this.answersAsUnknownPath(read, strayArguments(read))) ? 'in doubt' : 'not served';
  }
}

export const discoveryOf = perSession((session) => new Discovery(session));
