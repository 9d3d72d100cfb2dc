import { type ReactNode, useEffect, useState } from 'react';
import { linkTo } from '../route.ts';
import { ArticleList } from './article-list.tsx';
import { SearchResults } from './search-results.tsx';

function useDebounced(value: string, delayMs: number): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}

export function Home(): ReactNode {
  const [typed, setTyped] = useState('');
  const query = useDebounced(typed.trim(), 200);
  return (
    <>
      <h1>How can we help?</h1>
      <form className="search" action={() => location.assign(linkTo('ask', typed.trim()))}>
        <input
          type="search"
          aria-label="Search"
          placeholder="Search, or ask a question"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          required
        />
        <button type="submit">Ask</button>
      </form>
      {query ? <SearchResults query={query} /> : <ArticleList />}
    </>
  );
}
