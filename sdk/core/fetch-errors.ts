import { fieldsOf, textOf } from './values.ts';

/** All that is kept of what `fetch` threw, because a custom one may attach the request. */
export interface FetchFailure {
  message: string;
  code?: string | undefined;
  /** Node's name for the system call that failed. */
  syscall?: string | undefined;
}

export function describeThrown(thrown: unknown): FetchFailure {
  const outer = fieldsOf(thrown);
  const cause = fieldsOf(outer.cause);
  // For a host with several addresses, Node gives an error for each, inside one that has no message.
  const grouped = cause.errors ?? outer.errors;
  const causes = Array.isArray(grouped) ? grouped.map(fieldsOf) : [cause];
  const messages = causes.map(({ message }) => textOf(message)).filter(Boolean);
  const code = textOf(cause.code) ?? textOf(outer.code);
  const message = messages.join('; ') || textOf(outer.message) || code || String(thrown);
  return { message, code, syscall: textOf(causes[0]?.syscall) };
}

// Node and Bun give a code, and Deno only a message. Browsers, React Native and workerd do not say.
const notConnectedCodes =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ConnectionRefused|FailedToOpenSocket)$/;
const refusedCertificateCodes = /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$|^ERR_SSL_WRONG_VERSION_NUMBER$/;
const notConnectedMessages = /client error \(Connect\)|^bad port$/;

/** True only when the runtime says that no connection was made, so the server cannot have seen the request. */
export function neverConnected({ code = '', message, syscall }: FetchFailure): boolean {
  if (syscall === 'connect') return true;
  return notConnectedCodes.test(code) || refusedCertificateCodes.test(code) || notConnectedMessages.test(message);
}

/** The caller's mistake, if that is why `fetch` refused the request. */
export function setUpProblem({ code = '', message }: FetchFailure): string | undefined {
  // A `fetch` that does not know the request's class turns it into text, and fails to read that as a URL.
  if (code === 'ERR_INVALID_URL' || /\[object Request\]|^Only absolute URLs/.test(message)) {
    return "this fetch does not take the global Request. Pass its library's own class as the Request option";
  }
  // Not every "is not a function": a bug in a wrapper around `fetch` may come after the request was sent.
  const isInvalid =
    /^UND_ERR_(INVALID_ARG|NOT_SUPPORTED)$/.test(code) || /dispatch is not a function|Illegal invocation/.test(message);
  return isInvalid ? `fetch refused the request: ${message}` : undefined;
}
