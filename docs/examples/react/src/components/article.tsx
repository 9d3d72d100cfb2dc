import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import Markdown from 'react-markdown';
import { queries } from '../api.ts';
import { Loading, Problem } from './status.tsx';

export function Article({ id }: { id: string }): ReactNode {
  const article = useQuery(queries.getDocument({ id }));
  if (article.isPending) return <Loading />;
  if (article.isError) return <Problem error={article.error} onRetry={article.refetch} />;

  const { title, text } = article.data.data;
  return (
    <article>
      <h1>{title}</h1>
      <Markdown>{text}</Markdown>
    </article>
  );
}
