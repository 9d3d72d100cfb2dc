import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type BrainfishClient, type BrainfishSchemas, isApiError } from '../../../sdk/index.ts';
import { useAction, useLoading } from '../hooks.ts';
import { Diff } from '../parts/diff.tsx';
import { Badge, Button, Card, Failure, Loaded, PageTitle, Row, Rows } from '../parts/layout.tsx';

type Suggestion = BrainfishSchemas['Suggestion'];

const asText = ({ title, text }: { title: string; text: string }): string => `# ${title}\n\n${text}`;

function Review({
  client,
  suggestion,
  onDone,
}: {
  client: BrainfishClient;
  suggestion: Suggestion;
  onDone(): Promise<void>;
}): VNode {
  const { id: suggestionId, kind, documentId, title, reason } = suggestion;
  const loading = useLoading(async () => ({
    before: kind === 'change' && documentId ? asText((await client.getDocument({ id: documentId })).data) : '',
  }));
  const action = useAction();
  const force = isApiError(action.error, 'conflict');
  const decide = (call: () => Promise<unknown>): Promise<void> =>
    action.run(() =>
      call().then(onDone, async (error) => {
        // Before anyone overwrites a newer edit, the diff must show it.
        if (isApiError(error, 'conflict')) await loading.reload();
        throw error;
      }),
    );
  const actions = loading.data && (
    <>
      <Button
        label={force ? 'Accept anyway' : 'Accept'}
        kind="primary"
        action={action}
        onClick={() => decide(() => client.acceptSuggestion({ suggestionId, force }))}
      />
      <Button
        label="Reject"
        kind="danger"
        action={action}
        onClick={() => decide(() => client.rejectSuggestion({ suggestionId }))}
      />
    </>
  );
  return (
    <Card title={`Review: ${title || 'Untitled'}`} hint={reason} actions={actions}>
      <Failure error={action.error} />
      <Loaded from={loading}>{({ before }) => <Diff before={before} after={asText(suggestion)} />}</Loaded>
    </Card>
  );
}

// One is open at a time, because each diff costs a request and a token has 25 a minute.
export function SuggestionsPage({ client }: { client: BrainfishClient }): VNode {
  const loading = useLoading(() => client.listSuggestions({ limit: 100 }));
  const [chosenId, choose] = useState<string>();
  return (
    <Loaded from={loading}>
      {({ data, pagination }) => {
        const open = data.find(({ id }) => id === chosenId) ?? data[0];
        return (
          <>
            <PageTitle title="Suggestions">Nothing in the knowledge base changes until you accept it.</PageTitle>
            {open && <Review key={open.id} client={client} suggestion={open} onDone={loading.reload} />}
            <Card
              title="Queue"
              hint={pagination.total > data.length && `The oldest ${data.length} of ${pagination.total}.`}
            >
              <Rows empty="No suggestions are waiting for review.">
                {data.map(({ id, title, kind, source, createdAt }) => (
                  <Row
                    key={id}
                    actions={
                      id === open?.id ? (
                        <Badge tone="good">open</Badge>
                      ) : (
                        <Button
                          label="Review"
                          of={title}
                          onClick={() => {
                            choose(id);
                            scrollTo(0, 0);
                          }}
                        />
                      )
                    }
                  >
                    <strong>{title || 'Untitled'}</strong>
                    <Badge>{kind === 'change' ? 'change' : 'new document'}</Badge>
                    <p class="quiet">
                      From {source}, {new Date(createdAt).toLocaleString()}
                    </p>
                  </Row>
                ))}
              </Rows>
            </Card>
          </>
        );
      }}
    </Loaded>
  );
}
