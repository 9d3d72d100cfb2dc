import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type BrainfishClient, type BrainfishSchemas, isApiError } from '../../../sdk/index.ts';
import { useAction, useLoading, useSettled } from '../hooks.ts';
import { Diff } from '../parts/diff.tsx';
import { Button, Card, Failure, Notice, type Tone } from '../parts/layout.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { IfWritable } from '../parts/writing.tsx';

export type Suggestion = BrainfishSchemas['Suggestion'];
type Review = BrainfishSchemas['SuggestionReview'];

/** What became of a suggestion that has left its list. */
export interface Report {
  tone: Tone;
  message: string;
  /** The suggestion after an accept, which can be undone. */
  accepted?: Suggestion;
}

export const titleOf = ({ title }: Suggestion): string => title.slice(0, 200) || 'Untitled';

const asText = (content: Review['before']): string => (content ? `# ${content.title}\n\n${content.text}` : '');

export async function undo(client: BrainfishClient, suggestion: Suggestion): Promise<Report> {
  await client.undoSuggestion({ suggestionId: suggestion.id, suggestionRevision: suggestion.revision });
  const effect = suggestion.kind === 'change' ? 'The replaced text is back' : 'The new document is deleted';
  return {
    tone: 'good',
    message: `Undid “${titleOf(suggestion)}”. ${effect}, and the suggestion is in the queue again.`,
  };
}

function effectOf({ suggestion, outcome }: Review): string {
  if (outcome === 'merges') return 'It is merged with the later edits.';
  if (outcome === 'conflict') return 'It replaced the later edits.';
  return suggestion.kind === 'change' ? 'The document is updated.' : 'The document is created.';
}

async function accept(client: BrainfishClient, review: Review): Promise<Report> {
  const { suggestion, documentRevision, outcome } = review;
  const { data: accepted } = await client.acceptSuggestion({
    suggestionId: suggestion.id,
    suggestionRevision: suggestion.revision,
    documentRevision,
    force: outcome === 'conflict',
  });
  return { tone: 'good', message: `Accepted “${titleOf(suggestion)}”. ${effectOf(review)}`, accepted };
}

async function reject(client: BrainfishClient, suggestion: Suggestion): Promise<Report> {
  await client.rejectSuggestion({ suggestionId: suggestion.id, suggestionRevision: suggestion.revision });
  return { tone: 'good', message: `Rejected “${titleOf(suggestion)}”. No document changed.` };
}

function Forecast({ review: { suggestion, outcome, isPublished, before } }: { review: Review }): VNode | null {
  if (outcome === 'too_large')
    return <Notice tone="warn">The document would pass 2 MB, so this cannot be accepted.</Notice>;
  if (outcome === 'merges')
    return <Notice tone="good">The document has been edited since, and those edits are kept.</Notice>;
  if (outcome === 'conflict') {
    return (
      <Notice tone="warn">
        The document has been edited since, and the two cannot be merged. Overwriting removes the lines marked − below.
      </Notice>
    );
  }
  if (suggestion.kind === 'change') {
    return before ? null : <Notice tone="warn">The text that this replaced was not kept.</Notice>;
  }
  if (!outcome) return null;
  const home = suggestion.collectionId ? '' : ' Its collection has been deleted, so it goes in the first one.';
  return <Notice tone="good">{`Accepting creates a ${isPublished ? 'published document' : 'draft'}.${home}`}</Notice>;
}

/** Why the card no longer belongs in its list, if it does not. */
function departure(listed: Suggestion, review: Review | undefined, error: unknown): string | undefined {
  if (isApiError(error, 'not_found')) return 'its document has been deleted';
  const status = review?.suggestion.status ?? listed.status;
  if (status === listed.status) return undefined;
  return `it has already been ${status === 'pending' ? 'undone' : status}`;
}

interface Props {
  client: BrainfishClient;
  listed: Suggestion;
  onGone(report: Report): unknown;
}

export function ReviewCard({ client, listed, onGone }: Props): VNode {
  const loading = useLoading(async () => (await client.getSuggestionReview({ suggestionId: listed.id })).data);
  const review = loading.data;
  const action = useAction();
  const isSettled = useSettled(review);
  const gone = departure(listed, review, loading.error);
  useEffect(() => {
    if (gone) onGone({ tone: 'warn', message: `“${titleOf(listed)}” has left this list: ${gone}.` });
  }, [gone]);

  const button = (
    label: string,
    kind: 'primary' | 'danger',
    decide: () => Promise<Report>,
    question?: string,
  ): VNode => {
    const showLatest = async (error: unknown): Promise<never> => {
      if (!isApiError(error, 'rate_limit_exceeded')) await loading.reload();
      throw error;
    };
    return (
      <Button
        label={label}
        kind={kind}
        action={{ busy: action.busy || !isSettled }}
        onClick={() => (!question || confirm(question)) && action.run(() => decide().then(onGone, showLatest))}
      />
    );
  };
  const actionsFor = (shown: Review): VNode => {
    const { suggestion, outcome } = shown;
    if (suggestion.status === 'accepted') return button('Undo', 'danger', () => undo(client, suggestion));
    const question = `Overwrite the later edits to “${titleOf(suggestion)}”? You can undo this.`;
    return (
      <>
        {(outcome === 'applies' || outcome === 'merges') && button('Accept', 'primary', () => accept(client, shown))}
        {button('Reject', 'danger', () => reject(client, suggestion))}
        {outcome === 'conflict' && button('Overwrite…', 'danger', () => accept(client, shown), question)}
      </>
    );
  };
  const suggestion = review?.suggestion ?? listed;
  return (
    <Card
      title={`Review: ${titleOf(suggestion)}`}
      hint={suggestion.reason.slice(0, 2000)}
      actions={<IfWritable>{review && !gone && actionsFor(review)}</IfWritable>}
    >
      <Failure error={action.error} />
      <Loaded from={loading}>
        {(shown) => (
          <>
            <Forecast review={shown} />
            <Diff before={asText(shown.before)} after={asText(shown.after)} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
