import type { Difference } from '../core/errors.ts';
import { notify } from '../core/hooks.ts';
import { refuseUnknownOptions, requireFunctions } from '../core/input.ts';
import type { ReceivedBody, ResponseCheck } from '../core/options.ts';
import { fieldsOf, shorten } from '../core/values.ts';
import { validators } from './compiled.js';
import { differencesFrom } from './differences.ts';

/** One response, or one event of a stream, that differs from the spec. It holds no value from the response. */
export interface Drift {
  operation: string;
  status: number;
  /** Up to 20. One that many items share is listed once. */
  differences: Difference[];
  /** All of the above, as a line for a log. */
  message: string;
}

export interface CheckOptions {
  /** Hears of drift, and the call goes on. Without it, or if an answer's text is lost, drift fails the call. */
  onDrift?: ((drift: Drift) => unknown) | undefined;
}

function differencesIn({ operation, status, body, isEvent, mask }: ReceivedBody): Difference[] {
  const known = validators[operation];
  // What is passed through from another server has no schema.
  if (!known) return [];
  const validate = isEvent ? known.events[String(fieldsOf(body).type)] : known.statuses[status];
  if (!validate) return [{ field: isEvent ? 'type' : 'status', message: 'is not in the spec' }];
  return validate(body) ? [] : differencesFrom(validate.errors ?? [], mask);
}

/**
 * For a client's `validate` option: checks each response, errors included, and each known event of a stream, against
 * the spec. The validators are precompiled, so they need no `eval`.
 */
export function checkResponses(options: CheckOptions = {}): ResponseCheck {
  refuseUnknownOptions('checkResponses', options, ['onDrift']);
  const { onDrift } = options;
  requireFunctions('checkResponses', { onDrift });
  return (received) => {
    const { operation, status } = received;
    const differences = received.found ?? differencesIn(received);
    if (differences.length === 0) return undefined;
    const list = differences.map(({ field, message }) => `${field} ${message}`).join('; ');
    const summary = `The response differs from the spec: ${shorten(list)}`;
    if (!onDrift) return { differences, summary };
    notify(onDrift, { operation, status, differences, message: `${operation} answered ${status}. ${summary}` });
    return undefined;
  };
}
