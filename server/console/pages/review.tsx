import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type BrainfishClient, type BrainfishSchemas, isApiError } from '../../../sdk/index.ts';
import { useAction, useLoading, useSettled } from '../hooks.ts';
import { Diff } from '../parts/diff.tsx';
import { Button, Card, Failure, type Tone } from '../parts/layout.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { IfWritable } from '../parts/writing.tsx';
import { Forecast } from './forecast.tsx';

export type Suggestion = BrainfishSchemas['Suggestion'];
type Review = BrainfishSchemas['SuggestionReview'];

/** What became of a suggestion that has left its list. */
export interface Report {
  tone: Tone;
  message: string;
  /** The suggestion after an accept or a rejection, which can be undone. */
  decided?: Suggestion;
}

export const titleOf = ({ title }: Suggestion): string => title.slice(0, 200) || 'Untitled';

const asText = (content: Review['before']): string => (content ? `# ${content.title}\n\n${content.text}` : '');

export async function undo(client: BrainfishClient, suggestion: Suggestion): Promise<Report> {
  await client.undoSuggestion({ suggestionId: suggestion.id, suggestionRevision: suggestion.revision });
  const reverted = suggestion.kind === 'change' ? 'The replaced text is back' : 'The new document is deleted';
  const effect = suggestion.status === 'rejected' ? 'The rejection is withdrawn' : reverted;
  return {
    tone: 'good',
    message: `Undid “${titleOf(suggestion)}”. ${effect}, and the suggestion is in the queue again.`,
  };
}

function effectOf({ before, outcome }: Review): string {
  if (outcome === 'merges') return 'It is merged with the later edits.';
  if (outcome === 'conflict') return 'It replaced the later edits.';
  return before ? 'The document is updated.' : 'The document is created.';
}

async function accept(client: BrainfishClient, review: Review): Promise<Report> {
  const { suggestion, fingerprint, outcome } = review;
  const { data: decided } = await client.acceptSuggestion({
    suggestionId: suggestion.id,
    fingerprint,
    force: outcome === 'conflict',
  });
  return { tone: 'good', message: `Accepted “${titleOf(suggestion)}”. ${effectOf(review)}`, decided };
}

async function reject(client: BrainfishClient, suggestion: Suggestion): Promise<Report> {
  const { data: decided } = await client.rejectSuggestion({
    suggestionId: suggestion.id,
    suggestionRevision: suggestion.revision,
  });
  return { tone: 'good', message: `Rejected “${titleOf(suggestion)}”. No document changed.`, decided };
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
        onClick={() =>
          (!question || confirm(question)) &&
          action.run(`${label} “${titleOf(listed)}”`, () => decide().then(onGone, showLatest))
        }
      />
    );
  };
  const actionsFor = (shown: Review): VNode => {
    const { suggestion, outcome } = shown;
    if (suggestion.status !== 'pending') return button('Undo', 'danger', () => undo(client, suggestion));
    // Accept keeps its room when it is not offered, or Reject would move under the pointer.
    return (
      <>
        <span class={outcome === 'applies' || outcome === 'merges' ? undefined : 'vacant'}>
          {button('Accept', 'primary', () => accept(client, shown))}
        </span>
        {button('Reject', 'danger', () => reject(client, suggestion))}
      </>
    );
  };
  const overwriteButton = (shown: Review): VNode => {
    const question = `Overwrite the later edits to “${titleOf(shown.suggestion)}”? You can undo this.`;
    return <IfWritable>{button('Overwrite…', 'danger', () => accept(client, shown), question)}</IfWritable>;
  };
  const suggestion = review?.suggestion ?? listed;
  return (
    <Card
      title={`Review: ${titleOf(suggestion)}`}
      pinsActions
      hint={suggestion.reason.slice(0, 2000)}
      actions={<IfWritable>{review && !gone && actionsFor(review)}</IfWritable>}
    >
      <Failure error={action.error} />
      <Loaded from={loading}>
        {(shown) => (
          <>
            <Forecast review={shown} overwriteButton={overwriteButton(shown)} />
            <Diff before={asText(shown.before)} after={asText(shown.after)} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
