'use client';

import { collectAnswer, readAnswer } from 'brainkit-sdk';
import { type ReactNode, useEffect, useState } from 'react';
import Markdown from 'react-markdown';

function Answer({ query }: { query: string }): ReactNode {
  const [text, setText] = useState('');
  const [sources, setSources] = useState('');
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    async function read(): Promise<void> {
      setText('');
      const response = await fetch('/api/ask', { method: 'POST', body: query, signal: leaving.signal });
      const { citations } = await collectAnswer(readAnswer(response), (event) => {
        if (event.type === 'content') setText((before) => before + (event.content ?? ''));
      });
      setSources(citations.map(({ title }) => title).join(', '));
    }
    read().catch(() => setFailed(!leaving.signal.aborted));
    return () => leaving.abort();
  }, [query]);
  return (
    <section aria-label="Answer" aria-live="polite">
      <Markdown>{text}</Markdown>
      {sources && <p>Sources: {sources}</p>}
      {hasFailed && <p role="alert">The answer could not be finished.</p>}
    </section>
  );
}

export function Ask(): ReactNode {
  const [questions, setQuestions] = useState<string[]>([]);
  const query = questions.at(-1);
  return (
    <>
      <form action={(form) => setQuestions([...questions, String(form.get('query'))])}>
        <input name="query" aria-label="Question" required /> <button type="submit">Ask</button>
      </form>
      {query && <Answer key={questions.length} query={query} />}
    </>
  );
}
