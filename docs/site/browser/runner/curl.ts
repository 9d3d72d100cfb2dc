export interface CurlRequest {
  url: string;
  method: string;
  headers: [string, string][];
  body: string | undefined;
}

const withValue: Record<string, 'method' | 'header' | 'data' | 'json' | 'url'> = {
  '-X': 'method',
  '--request': 'method',
  '-H': 'header',
  '--header': 'header',
  '-d': 'data',
  '--data': 'data',
  '--data-raw': 'data',
  '--json': 'json',
  '--url': 'url',
};

// These change only what curl prints, and the page always shows everything.
const ofOutput = /^-[fiNsSv]+$|^--(fail|fail-with-body|include|no-buffer|show-error|silent|verbose)$/;

function readHeader(header: string): [string, string] {
  const [, name, value = ''] = /^([\w-]+):(.*)$/s.exec(header) ?? [];
  if (!name) throw new SyntaxError(`"${header}" is not a header. Write it as 'Name: value'.`);
  return [name, value.trim()];
}

/** The request that curl would send for these words. */
export function readCurl([program, ...words]: string[]): CurlRequest {
  if (program !== 'curl')
    throw new SyntaxError(
      `The page runs only curl, and not "${program}". A line that goes on must end in a backslash.`,
    );
  const given: Record<(typeof withValue)[string], string[]> = { method: [], header: [], data: [], json: [], url: [] };
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (ofOutput.test(word)) continue;
    const [, option = '--url', attached] = /^(-[^-]|--.*)(.+)?$/s.exec(word) ?? [undefined, undefined, word];
    const kind = withValue[option];
    if (!kind) throw new SyntaxError(`The page does not know curl's ${word}. It knows -X, -H, -d and --json.`);
    const value = attached ?? words.shift();
    if (value === undefined) throw new SyntaxError(`${option} needs a value.`);
    given[kind].push(value);
  }

  const [url = '', second] = given.url;
  if (second !== undefined) throw new SyntaxError(`"${second}" is a second URL. Is a quote missing?`);
  if (!/^https?:/.test(url) || !URL.canParse(url)) throw new SyntaxError('curl needs a URL that starts with http://.');
  const data = [...given.data, ...given.json];
  if (data.some((part) => part.startsWith('@')))
    throw new SyntaxError('The page cannot read a file. Put the body itself there.');
  const headers = given.header.map(readHeader);
  if (data.length > 0 && !headers.some(([name]) => name.toLowerCase() === 'content-type'))
    headers.push(['Content-Type', given.json.length > 0 ? 'application/json' : 'application/x-www-form-urlencoded']);
  const body = data.length > 0 ? data.join('&') : undefined;
  return { url, method: given.method.at(-1) ?? (body === undefined ? 'GET' : 'POST'), headers, body };
}
