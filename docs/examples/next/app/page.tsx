import Link from 'next/link';
import { type ReactNode, Suspense } from 'react';
import { brainfish, readOptions } from '../lib/brainfish.ts';
import { Ask } from './ask.tsx';

async function Articles(): Promise<ReactNode> {
  const items = [];
  const articles = brainfish.listDocuments.all({ sort: 'title', direction: 'ASC' }, await readOptions());
  for await (const { id, title, publishedAt } of articles) {
    // The API lists drafts too.
    if (!publishedAt) continue;
    items.push(
      <li key={id}>
        <Link href={`/articles/${id}`}>{title}</Link>
      </li>,
    );
  }
  return <ul>{items}</ul>;
}

export default function Home(): ReactNode {
  return (
    <>
      <h1>How can we help?</h1>
      <Ask />
      <Suspense fallback={<p>Loading…</p>}>
        <Articles />
      </Suspense>
    </>
  );
}
