import { InvalidArgumentError } from 'commander';

/** An http(s) URL that may have a path, without its final slash. */
export function baseUrl(text: string): string {
  if (!/^https?:\/\/[^@/?#]+(\/[^?#]*)?$/i.test(text) || !URL.parse(text)) {
    throw new InvalidArgumentError('It must be an http or https URL with no user, query or fragment.');
  }
  return new URL(text).href.replace(/\/+$/, '');
}
