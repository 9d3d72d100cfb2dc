import { buildRequest, type CallOptions } from '../checks/call.ts';
import { type ContractOperation, storesNothing } from '../checks/contract.ts';
import type { Effect } from '../context/requirement.ts';
import type { TestContext } from '../context/test-context.ts';
import type { Values } from '../http/json.ts';
import type { Samples } from './samples.ts';

export type Prepared = [args: Values, options?: CallOptions];

/** A way to make one operation give one error. The suite's sweeps and Dredd's hooks both use these. */
export interface Provocation {
  error: string;
  /** The effect that it has whatever the operation. */
  effect?: Effect;
  needs?: string[];
  /** It works on things that the run made, and so needs what the operation's sample needs. */
  usesOwnThings?: boolean;
  /** Why its answer says nothing about the target, although it is worth asking for. */
  provesNothing?: string;
  prepare(t: TestContext): Promise<Prepared>;
}

const megabyte = 2 ** 20;
const badEscape = '%E0%A4%A';

/** The ways of provoking an error that are the same for any API, for one operation. */
export class Provoker {
  constructor(
    private readonly operation: ContractOperation,
    private readonly samples: Samples,
  ) {}

  noToken(error: string): Provocation {
    return { error, prepare: async (t) => [await this.#stray(t), { as: null }] };
  }

  unknownToken(error: string, token: string): Provocation {
    const options = { as: null, headers: { authorization: `Bearer ${token}` } };
    return { error, prepare: async (t) => [await this.#stray(t), options] };
  }

  otherToken(error: string, as: string): Provocation {
    return { error, needs: [as], usesOwnThings: true, prepare: async (t) => [await this.#own(t), { as }] };
  }

  unknownIds(error: string, extra: Values = {}): Provocation {
    return { error, prepare: async (t) => [{ ...(await this.#stray(t)), ...extra }] };
  }

  /** The operation's own sample, with changes. */
  changed(error: string, changes: Values): Provocation {
    return { error, usesOwnThings: true, prepare: async (t) => [{ ...(await this.#own(t)), ...changes }] };
  }

  /** Broken JSON or, where there is no body, a bad percent-escape or a repeated query parameter. */
  malformed(error: string): Provocation {
    const { requestBody, parameters, 'x-passthrough': isPassedOn } = this.operation;
    if (requestBody && !isPassedOn) return this.#withBody(error, (body) => body.slice(0, -1));
    const prepare = async (t: TestContext): Promise<Prepared> => {
      const args = await this.#stray(t);
      const inPath = parameters.find((parameter) => parameter.in === 'path');
      if (inPath) return [args, { raw: { path: (path) => path.replace(String(args[inPath.name]), badEscape) } }];
      const [name] = Object.keys(args);
      return [{}, { raw: { path: (path) => `${path}?${name}=one&${name}=two` } }];
    };
    return { error, prepare };
  }

  oversized(error: string): Provocation {
    const { maxBodyBytes } = this.operation;
    // Padded with spaces, so that it is harmless if it is accepted. More than 2 MB is too much for a shared server.
    const padded = this.#withBody(error, (body) => body.padEnd(maxBodyBytes + 1));
    return { ...padded, ...(maxBodyBytes > 2 * megabyte && { effect: 'sandbox' }) };
  }

  notJson(error: string): Provocation {
    const options = { headers: { 'content-type': 'text/plain' }, raw: {} };
    return { error, usesOwnThings: this.#isWrite, prepare: async (t) => [await this.#harmless(t), options] };
  }

  /** For an error that no request causes. A sandbox throws it where the operation would run. */
  injected(error: string): Provocation {
    const prepare = async (t: TestContext): Promise<Prepared> => {
      const args = await this.#stray(t);
      await t.sandbox.failOnce(this.operation.operationId, error);
      return [args, { unstoppable: true }];
    };
    return { error, effect: 'sandbox', prepare };
  }

  get #isWrite(): boolean {
    return !storesNothing(this.operation);
  }

  #own(t: TestContext): Promise<Values> {
    return this.samples.own(t, this.operation.operationId);
  }

  #stray(t: TestContext): Promise<Values> {
    return this.samples.stray(t, this.operation.operationId);
  }

  /** A read is given no fixture, so that it can run without `--write`. */
  #harmless(t: TestContext): Promise<Values> {
    return this.#isWrite ? this.#own(t) : this.#stray(t);
  }

  #withBody(error: string, spoil: (body: string) => string): Provocation {
    const { operation } = this;
    const prepare = async (t: TestContext): Promise<Prepared> => {
      const args = await this.#harmless(t);
      const { body = '' } = buildRequest('', t.session.inputs, operation, { operationId: operation.operationId, args });
      return [args, { raw: { body: spoil(body) } }];
    };
    return { error, usesOwnThings: this.#isWrite, prepare };
  }
}
