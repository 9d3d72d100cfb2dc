import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import Markdown from 'react-markdown';
import { queries } from '../api.ts';
import { linkTo } from '../route.ts';
import { Loading, Problem } from './status.tsx';

export function SearchResults({ query }: { query: string }): ReactNode {
  const search = useQuery({ ...queries.searchDocuments({ query }), placeholderData: keepPreviousData });
  if (search.isPending) return <Loading />;
  if (search.isError) return <Problem error={search.error} onRetry={search.refetch} />;

  // A search also finds the files of a catalog, which are not articles.
  const hits = search.data.data.filter((hit) => hit.collectionId);
  if (hits.length === 0) return <p className="empty">Nothing matches “{search.data.query}”.</p>;
  return (
    <section>
      <h2>Results</h2>
      <ul className="cards">
        {hits.map(({ id, title, chunk }) => (
          <li key={id}>
            <a href={linkTo('article', id)}>{title}</a>
            <p className="excerpt">
              <Markdown allowedElements={[]} unwrapDisallowed>
                {chunk}
              </Markdown>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
