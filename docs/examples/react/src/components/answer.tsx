import { type BrainfishSchemas, collectAnswer } from 'brainkit-sdk';
import { type ReactNode, useEffect, useState } from 'react';
import Markdown from 'react-markdown';
import { brainfish } from '../api.ts';
import { Loading, Problem } from './status.tsx';

interface Progress {
  text: string;
  /** Set when the answer is whole. */
  sources?: BrainfishSchemas['Citation'][];
  error?: unknown;
}

function useAnswer(query: string): Progress {
  const [progress, setProgress] = useState<Progress>({ text: '' });
  useEffect(() => {
    const leaving = new AbortController();
    let text = '';
    collectAnswer(brainfish.generateAnswer({ query }, { signal: leaving.signal }), (event) => {
      if (event.type === 'content') text += event.content ?? '';
      setProgress({ text });
    })
      .then(({ citations }) => setProgress({ text, sources: citations }))
      .catch((error) => {
        if (!leaving.signal.aborted) setProgress({ text, error });
      });
    return () => leaving.abort();
  }, [query]);
  return progress;
}

export function Answer({ question }: { question: string }): ReactNode {
  const { text, sources, error } = useAnswer(question);
  const isStreaming = !sources && !error;
  return (
    <article>
      <h1>{question}</h1>
      {isStreaming && !text && <Loading />}
      <section className="answer" aria-label="Answer" aria-live="polite" aria-busy={isStreaming}>
        <Markdown>{text}</Markdown>
      </section>
      {error !== undefined && <Problem error={error} />}
      {!!sources?.length && <p className="sources">Sources: {sources.map(({ title }) => title).join(', ')}</p>}
    </article>
  );
}
