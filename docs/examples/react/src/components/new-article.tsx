import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode, SubmitEvent } from 'react';
import { brainfish, queries } from '../api.ts';
import { linkTo } from '../route.ts';
import { Loading, Problem } from './status.tsx';

function publish(form: FormData): ReturnType<typeof brainfish.createDocument> {
  const field = (name: string): string => String(form.get(name));
  return brainfish.createDocument({
    collectionId: field('collectionId'),
    title: field('title'),
    text: field('text'),
    publish: true,
  });
}

export function NewArticle(): ReactNode {
  const queryClient = useQueryClient();
  const collections = useQuery(queries.listCollections());
  const saving = useMutation({
    mutationFn: publish,
    onSuccess: () => queryClient.invalidateQueries({ queryKey: queries.key }),
  });
  if (collections.isPending) return <Loading />;
  if (!collections.data) return <Problem error={collections.error} onRetry={collections.refetch} />;

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    saving.mutate(new FormData(event.currentTarget), {
      onSuccess: ({ data }) => location.assign(linkTo('article', data.id)),
    });
  }

  return (
    <form className="editor" onSubmit={submit}>
      <h1>New article</h1>
      <label>
        Collection
        <select name="collectionId" required>
          {collections.data.data.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        Title
        <input name="title" required />
      </label>
      <label>
        Text, in Markdown
        <textarea name="text" rows={8} required />
      </label>
      {saving.error && <Problem error={saving.error} />}
      <button type="submit" disabled={saving.isPending}>
        Publish
      </button>
    </form>
  );
}
