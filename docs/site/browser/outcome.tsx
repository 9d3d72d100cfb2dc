import type { JSX } from 'preact';
import type { Exchange, Outcome } from './runner/types.ts';
import { SourceText } from './source-text.tsx';

export function Status({ status }: { status: number }): JSX.Element {
  return <span class={`status ${status < 400 ? 'success' : 'failure'}`}>{status}</span>;
}

/** The call that a sample is about. Its set-up comes before it, and only calls to the control API come after. */
export function mainExchange({ exchanges }: Outcome): Exchange | undefined {
  return exchanges.findLast(({ path }) => !path.startsWith('/sandbox/')) ?? exchanges.at(-1);
}

function readable(body: string): { language: string; source: string } {
  try {
    return { language: 'json', source: JSON.stringify(JSON.parse(body), null, 2) };
  } catch {
    return { language: 'text', source: body.trim() };
  }
}

function ExchangeView({ exchange, isMain }: { exchange: Exchange; isMain: boolean }): JSX.Element {
  const { method, path, status, headers, body, milliseconds } = exchange;
  return (
    <details class={isMain ? 'exchange main' : 'exchange'} open={isMain}>
      <summary>
        <Status status={status} />
        <code>{`${method} ${path}`}</code>
        <span>{milliseconds} ms</span>
      </summary>
      <ul class="headers" aria-label="Headers">
        {headers.map(([name, value]) => (
          <li key={name}>
            <span>{name}:</span> {value}
          </li>
        ))}
      </ul>
      {body && <SourceText {...readable(body)} />}
    </details>
  );
}

export function OutcomeView({ outcome }: { outcome: Outcome }): JSX.Element {
  const { exchanges, printed, failure, notices = [] } = outcome;
  const main = mainExchange(outcome);
  const output = printed.join('\n');
  const repeatsBody = main && output === readable(main.body).source;
  return (
    <>
      {notices.map((notice) => (
        <p key={notice} class="changed">
          {notice}
        </p>
      ))}
      {failure && <p class="failed">{failure}</p>}
      {exchanges.map((exchange, index) => (
        <ExchangeView key={index} exchange={exchange} isMain={exchange === main} />
      ))}
      {output && (
        <details class="exchange printed" open={!repeatsBody}>
          <summary>Console</summary>
          <SourceText language="text" source={output} />
        </details>
      )}
    </>
  );
}
