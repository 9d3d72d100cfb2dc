import { fieldsOf, textOf } from './values.ts';

/** What `fetch` threw, in the same terms for every runtime. */
export interface FetchFailure {
  name: string | undefined;
  message: string;
  code: string | undefined;
  /** Node's name for the system call that failed. */
  syscall: string | undefined;
}

export function describeThrown(thrown: unknown): FetchFailure {
  const outer = fieldsOf(thrown);
  const cause = fieldsOf(outer.cause);
  // For a host with several addresses, Node gives an error for each, inside one that has no message.
  const grouped = cause.errors ?? outer.errors;
  const causes = Array.isArray(grouped) ? grouped.map(fieldsOf) : [cause];
  const messages = causes.map(({ message }) => textOf(message)).filter(Boolean);
  const code = textOf(cause.code) ?? textOf(outer.code);
  const message = messages.join('; ') || textOf(outer.message) || code || textOf(thrown) || 'fetch gave no reason';
  return { name: textOf(outer.name), message, code, syscall: textOf(causes[0]?.syscall) };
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

// The standard's failure is a `TypeError`, whose words differ by browser and language. So is a bug in a wrapper.
const bugMessages = /is not (a function|an object|iterable)|^Cannot (read|set|destructure)|is (undefined|null)$/;
// node-fetch and happy-dom have classes of their own.
const networkNames = /^(Fetch|Network)Error$/;
// A `fetch` that is built on sockets may pass their errors on.
const networkCodes = /^(E(CONN|NET|HOST|PIPE|PROTO|TIMEDOUT)|UND_ERR_|HPE_|ERR_NETWORK|ConnectionClosed)/;
// workerd and Expo throw a plain `Error`.
const networkMessages = /^(Network connection|Server returned invalid HTTP|DNS lookup|internal error;|fetch failed)/;

/** False for what the host throws for reasons of its own, as a framework does to stop a render. */
export function isNetworkFailure(failure: FetchFailure): boolean {
  const { name = '', code = '', message } = failure;
  if (name === 'TypeError') return !bugMessages.test(message);
  return networkNames.test(name) || networkCodes.test(code) || networkMessages.test(message) || neverConnected(failure);
}

/** The caller's mistake, if that is why `fetch` refused the request. */
export function setUpProblem({ name, code = '', message }: FetchFailure): string | undefined {
  if (name !== 'TypeError') return undefined;
  // A `fetch` that does not know the request's class turns it into text, and fails to read that as a URL.
  if (code === 'ERR_INVALID_URL' || /\[object Request\]|^Only absolute URLs/.test(message)) {
    return "this fetch does not take the global Request. Pass its library's own class as the Request option";
  }
  // Not every "is not a function": a bug in a wrapper around `fetch` may come after the request was sent.
  const isInvalid =
    /^UND_ERR_(INVALID_ARG|NOT_SUPPORTED)$/.test(code) || /dispatch is not a function|Illegal invocation/.test(message);
  return isInvalid ? `fetch refused the request: ${message}` : undefined;
}
