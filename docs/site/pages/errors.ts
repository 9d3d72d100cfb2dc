import { STATUS_CODES } from 'node:http';
import { slug } from 'github-slugger';
import { loadSpec, specNames } from '../../../openapi/lib/node/specs.ts';
import { errorCodeSchema } from '../../../scripts/dev/generate/error-codes.ts';
import { code, fenced, type Known, Markdown, plainText, table } from '../markdown.ts';
import { type Page, paths } from '../page.ts';
import { type ErrorCause, provokingScript } from '../samples/errors.ts';

const mostNamedOperations = 8;

type Named = Pick<ErrorCause, 'status' | 'name' | 'summary'>;

const headingOf = ({ status, summary }: Named): string => `${status}: ${summary}`;

export function remedyLink(cause: Named): string {
  return `${paths.error(cause.name)}.html#${slug(headingOf(cause))}`;
}

function isCode({ api, spec, name }: ErrorCause): boolean {
  return errorCodeSchema(spec, api).enum?.includes(name) ?? false;
}

function retryAdvice(cause: ErrorCause): string {
  const { api, spec, status, name } = cause;
  const neverRetried = errorCodeSchema(spec, api)['x-never-retried'] ?? [];
  if (status === 429) return 'Safe, once the window has ended. The SDK does it for you.';
  if (status < 500 || neverRetried.includes(name))
    return 'Safe, because nothing changed, but of no use until the cause is gone.';
  if (api === 'mcp') return 'Safe, because nothing changed.';
  if (status === 503 && isCode(cause))
    return 'Safe, because nothing changed. The SDK repeats only the operations that are always safe to retry.';
  return "Safe only if the operation's page says so, and then the SDK does it. Any other write may have been applied.";
}

function sdkCheck(cause: ErrorCause): string | false {
  const { api, status, name } = cause;
  const check = `isApiError(error, ${isCode(cause) ? `'${name}'` : status})`;
  return (api === 'orchestration' || api === 'brainfish') && `- **In the SDK:** ${code(check)}`;
}

function causeSection(cause: ErrorCause): string {
  const { api, spec, status, description, operations, value } = cause;
  const script = provokingScript(cause);
  const places =
    operations.length > mostNamedOperations
      ? `${operations.length} operations`
      : operations.map(({ operationId }) => code(operationId)).join(', ');
  return [
    `## ${headingOf(cause)}`,
    description,
    [
      `- **Retry:** ${retryAdvice(cause)}`,
      `- **From:** [${spec['x-short-title']}](${paths.api(api)}.html), on ${places}`,
      sdkCheck(cause),
    ]
      .filter(Boolean)
      .join('\n'),
    api === 'mcp' &&
      'The sandbox in this page has no MCP endpoint and no OAuth, so only the reference server gives this error.',
    script && fenced(api === 'mcp' ? 'sh' : `sh ${status}`, script),
    'The body has this form. Its wording may differ.',
    fenced('json', JSON.stringify(value, null, 2)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function errorPage(name: string, causes: ErrorCause[], known: Known): Page {
  const path = paths.error(name);
  const markdown = new Markdown(known, path);
  const isInBody = causes.some(({ value }) => JSON.stringify(value).includes(`"${name}"`));
  const naming = `The body has no such code. ${code(name)} is the name of its example in the spec.`;
  const page = markdown.page([`# ${name}`, ...(isInBody ? [] : [naming]), ...causes.map(causeSection)].join('\n\n'));
  const statuses = [...new Set(causes.map(({ status }) => String(status)))];
  const phrased = statuses.map((status) => `${status} ${STATUS_CODES[status]}`);
  const text = causes.map(({ summary, description = '' }) => plainText(markdown.inline(`${summary}. ${description}`)));
  const entry = {
    kind: 'error',
    url: `${path}.html`,
    title: name,
    context: `Error ${phrased.join(', ')}`,
    names: [...statuses, ...phrased, ...statuses.flatMap((status) => STATUS_CODES[status] ?? [])],
    text: text.join(' '),
  } as const;
  return { ...page, searchEntries: [entry] };
}

/** A page for each name, with its commonest cause first. */
export function errorPages(causes: ErrorCause[], known: Known): Page[] {
  return [...new Set(causes.map(({ name }) => name))].map((name) =>
    errorPage(
      name,
      causes.filter((cause) => cause.name === name).sort((a, b) => b.operations.length - a.operations.length),
      known,
    ),
  );
}

function envelopesTable(): string {
  const ofSpecs = specNames
    .map(loadSpec)
    .flatMap((spec) =>
      (spec['x-error-envelopes'] ?? []).map(({ when, body }) => [spec['x-short-title'] ?? '', when, body]),
    );
  return table(
    ['From', 'When', 'Body'],
    [
      ...ofSpecs,
      [
        'Prism itself',
        'An unknown path, status or example. It is a 404 in `application/problem+json`',
        code('{"type", "title", "status", "detail"}'),
      ],
      ['Prism itself', 'Malformed JSON', code('{"error": {"code", "message"}}')],
    ],
  );
}

export function errorsIndex(causes: ErrorCause[], known: Known): Page {
  const sections = specNames.flatMap((api) => {
    const ofApi = causes.filter((cause) => cause.api === api);
    const rows = ofApi.map((cause) => {
      const { status, name, summary = '' } = cause;
      const isFirst = causes.find((other) => other.status === status && other.name === name) === cause;
      const anchor = isFirst ? `<span id="${status}-${name}"></span>` : '';
      return [`${anchor}${status} [${code(name)}](${remedyLink(cause)})`, summary];
    });
    return [`## ${ofApi[0]?.spec['x-short-title']}`, table(['Error', 'Cause'], rows)];
  });
  const page = new Markdown(known, 'errors').page(
    [
      '# Errors',
      'Each error has a page with its remedy, and a button that provokes it. Where the body has no code, the name is that of the example in the spec, which a [fault](sandbox.md#faults) and [`Prefer`](mock.md) both take.',
      ...sections,
      '## Envelopes',
      envelopesTable(),
    ].join('\n\n'),
  );
  return { ...page, searchEntries: page.searchEntries.filter(({ url }) => /\.html(#envelopes)?$/.test(url)) };
}
