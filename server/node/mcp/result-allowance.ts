import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { Semaphore } from '../../core/basics/queues.ts';
import { megabyte } from '../../core/bodies/budget.ts';

const mostMegabytes = 8;

/**
 * Bounds what one batch holds in memory. Its calls run one at a time, and none starts once the results are too large,
 * so a call that is refused has changed nothing.
 */
export class ResultAllowance {
  #length = 0;
  readonly #calls = new Semaphore(1);

  run<Result>(call: () => Promise<Result>, partsOf: (result: Result) => object[]): Promise<Result> {
    return this.#calls.run(async () => {
      if (this.#length > mostMegabytes * megabyte) {
        const message = `Not run, because this batch's results have passed ${mostMegabytes} MB. Send it by itself`;
        throw new ProtocolError(ProtocolErrorCode.InvalidRequest, message);
      }
      const result = await call();
      for (const part of partsOf(result)) this.#length += 'text' in part ? String(part.text).length : 0;
      return result;
    });
  }
}
