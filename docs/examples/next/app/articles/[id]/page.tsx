import { isApiError } from 'brainkit-sdk';
import { notFound } from 'next/navigation';
import { type ReactNode, Suspense } from 'react';
import Markdown from 'react-markdown';
import { brainfish, readOptions } from '../../../lib/brainfish.ts';

interface Props {
  params: Promise<{ id: string }>;
}

async function Article({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const { data } = await brainfish.getDocument({ id }, await readOptions()).catch((error) => {
    if (isApiError(error, 'not_found')) notFound();
    // Next.js steers a render by throwing, so any other error must go on.
    throw error;
  });
  if (!data.publishedAt) notFound();
  return (
    <article>
      <h1>{data.title}</h1>
      <Markdown>{data.text}</Markdown>
    </article>
  );
}

export default function Page({ params }: Props): ReactNode {
  return (
    <Suspense fallback={<p>Loading…</p>}>
      <Article params={params} />
    </Suspense>
  );
}
