import { isApiError } from '../../sdk/index.ts';
import { Unconfirmed } from './refusals.ts';

/** Refuses a write when what the page shows is no longer what the server has. */
export function requireUnchanged(what: string, shown: unknown, current: unknown): void {
  if (current === undefined) throw new Error(`Someone has removed ${what}. Nothing was changed.`);
  if (JSON.stringify(shown) !== JSON.stringify(current)) {
    throw new Error(`Someone has changed ${what}, so nothing was done. Check what the page shows now, and try again.`);
  }
}

/**
 * Makes a write that has just been checked against the server. A browser sends a request again when a kept-alive
 * connection drops, so a conflict at this point may be with the write's own first copy.
 */
export function checkedWrite(write: () => Promise<unknown>): Promise<unknown> {
  return write().catch((error: unknown) => {
    throw isApiError(error) && [404, 409, 412].includes(error.status) ? new Unconfirmed() : error;
  });
}

/** Stops a form's save unless the user accepts the warning. An empty warning asks nothing. */
export function requireConsent(warning: string): void {
  if (warning && !confirm(`${warning} Save anyway?`)) throw new Error(`Nothing was saved. ${warning}`);
}

/** After a first press, another control may be under the pointer, or the same one may do the opposite. */
export function ignoreRepeatedPresses(): void {
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const isOn = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && !!target.closest(selector);
  addEventListener('click', (event) => event.detail > 1 && isOn(event, 'button, a') && ignore(event), true);
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && isOn(event, 'button, input') && ignore(event),
    true,
  );
}
