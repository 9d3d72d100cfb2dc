import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../api.ts';
import { linkTo } from '../route.ts';
import { Loading, Problem } from './status.tsx';

export function ArticleList(): ReactNode {
  const list = useInfiniteQuery(queries.listDocuments.infinite({ template: false, sort: 'title', direction: 'ASC' }));
  if (list.isPending) return <Loading />;
  if (!list.data) return <Problem error={list.error} onRetry={list.refetch} />;

  const articles = list.data.pages.flatMap((page) => page.data);
  if (articles.length === 0) {
    return (
      <p className="empty">
        No articles yet. <a href={linkTo('new')}>Write the first one</a>.
      </p>
    );
  }
  return (
    <section>
      <h2>
        {articles.length} of {list.data.pages[0]?.pagination.total} articles
      </h2>
      <ul className="cards">
        {articles.map(({ id, title, publishedAt }) => (
          <li key={id}>
            <a href={linkTo('article', id)}>{title}</a>
            {!publishedAt && <span className="badge">Draft</span>}
          </li>
        ))}
      </ul>
      {list.error && <Problem error={list.error} />}
      {list.hasNextPage && (
        <button type="button" disabled={list.isFetching} onClick={() => list.fetchNextPage()}>
          Show more
        </button>
      )}
    </section>
  );
}
