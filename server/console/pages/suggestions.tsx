import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BrainfishClient } from '../../../sdk/index.ts';
import { useAction, useLoading, useSettled } from '../hooks.ts';
import { Badge, Button, Card, Failure, Notice, PageTitle, Row, Rows } from '../parts/layout.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Pager } from '../parts/pager.tsx';
import { type Report, ReviewCard, type Suggestion, titleOf, undo } from './review.tsx';

const lists = {
  pending: {
    title: 'Queue',
    order: 'oldest',
    empty: 'No suggestions are waiting for review.',
    link: (
      <>
        <a href="#/suggestions/accepted">Accepted suggestions</a>
        <a href="#/suggestions/rejected">Rejected suggestions</a>
      </>
    ),
  },
  accepted: {
    title: 'Accepted',
    order: 'recent',
    empty: 'No suggestion has been accepted.',
    link: <a href="#/suggestions">Back to the queue</a>,
  },
  rejected: {
    title: 'Rejected',
    order: 'recent',
    empty: 'No suggestion has been rejected.',
    link: <a href="#/suggestions">Back to the queue</a>,
  },
} as const;

const limit = 100;

/** The page at this offset, or the last one if decisions have made the list end before it. */
async function readPage(
  client: BrainfishClient,
  status: keyof typeof lists,
  offset: number,
): Promise<Awaited<ReturnType<BrainfishClient['listSuggestions']>>> {
  const page = await client.listSuggestions({ status, order: lists[status].order, excerpts: true, limit, offset });
  const lastOffset = Math.max(0, Math.ceil(page.pagination.total / limit) - 1) * limit;
  return offset > lastOffset ? readPage(client, status, lastOffset) : page;
}

interface OutcomeProps {
  client: BrainfishClient;
  report: Report;
  onUndone(report: Report): unknown;
  reload(): Promise<void>;
}

function Outcome({ client, report, onUndone, reload }: OutcomeProps): VNode {
  const { tone, message, decided } = report;
  const action = useAction();
  const isSettled = useSettled(report);
  const box = useRef<HTMLDivElement>(null);
  // The button that had the keyboard's focus has gone with its card.
  useLayoutEffect(() => box.current?.focus(), []);
  // The undo may have been made all the same, or by someone else.
  const showLatest = (error: unknown): Promise<never> => reload().then(() => Promise.reject(error));
  return (
    <div ref={box} class="outcome" tabIndex={-1}>
      <Notice tone={tone}>
        {message}
        {decided && (
          <Button
            label="Undo"
            action={{ busy: action.busy || !isSettled }}
            onClick={() =>
              action.run(`Undo “${titleOf(decided)}”`, () => undo(client, decided).then(onUndone, showLatest))
            }
          />
        )}
      </Notice>
      <Failure error={action.error} />
    </div>
  );
}

// One is open at a time, because each review costs a request and a token has 25 a minute.
export function SuggestionsPage({ client, status }: { client: BrainfishClient; status: keyof typeof lists }): VNode {
  const { title, empty, link } = lists[status];
  const wantedOffset = useRef(0);
  const loading = useLoading(async () => {
    const asked = wantedOffset.current;
    const page = await readPage(client, status, asked);
    if (wantedOffset.current === asked) wantedOffset.current = page.pagination.offset;
    return page;
  });
  const turnTo = async (offset: number): Promise<void> => {
    wantedOffset.current = offset;
    await loading.reload();
    scrollTo(0, 0);
  };
  const [chosenId, choose] = useState<string>();
  const [{ reportCount, report }, setLatest] = useState<{ reportCount: number; report?: Report }>({ reportCount: 0 });
  // A card leaves the loaded list at once, even when the list cannot be loaded again.
  const [gone, setGone] = useState<Suggestion[]>([]);
  const announce = (report: Report, left?: Suggestion): Promise<void> => {
    setLatest(({ reportCount }) => ({ reportCount: reportCount + 1, report }));
    if (left) setGone((earlier) => [...earlier, left]);
    return loading.reload();
  };
  return (
    <>
      <PageTitle title="Suggestions">Nothing in the knowledge base changes until you accept it.</PageTitle>
      {report && (
        <Outcome key={reportCount} client={client} report={report} onUndone={announce} reload={loading.reload} />
      )}
      <Loaded from={loading}>
        {({ data, pagination }) => {
          const live = data.filter((suggestion) => !gone.includes(suggestion));
          const open = live.find(({ id }) => id === chosenId) ?? live[0];
          const actionsFor = (suggestion: Suggestion): VNode => {
            const show = (): void => {
              choose(suggestion.id);
              scrollTo(0, 0);
            };
            if (suggestion === open) return <Badge tone="good">open</Badge>;
            return <Button label="Review" of={titleOf(suggestion)} onClick={show} />;
          };
          return (
            <>
              {open && (
                <ReviewCard
                  key={`${open.id} ${reportCount}`}
                  client={client}
                  listed={open}
                  onGone={(next) => announce(next, open)}
                />
              )}
              <Card title={title} actions={link}>
                <Rows empty={empty}>
                  {live.map((suggestion) => (
                    <Row key={suggestion.id} actions={actionsFor(suggestion)}>
                      <strong>{titleOf(suggestion)}</strong>
                      <Badge>{suggestion.kind === 'change' ? 'change' : 'new document'}</Badge>
                      <p class="quiet">
                        From {suggestion.source}, {new Date(suggestion.createdAt).toLocaleString()}
                      </p>
                    </Row>
                  ))}
                </Rows>
                <Pager {...pagination} turnTo={turnTo} />
              </Card>
            </>
          );
        }}
      </Loaded>
    </>
  );
}
