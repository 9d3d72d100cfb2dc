import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { createBrainfishClient, createOrchestrationClient } from '../../../sdk/index.ts';
import { clientOptions, type Product } from '../credentials.ts';
import { reasonOf, useAction } from '../hooks.ts';
import { Field } from '../parts/form.tsx';
import { Button, PageTitle } from '../parts/layout.tsx';

const products = {
  brainbase: {
    hint: "A session token or a user's PAT.",
    demoToken: 'session_demo',
    check: (token: string): Promise<unknown> => createOrchestrationClient(clientOptions(token)).listOrchestrations(),
  },
  brainfish: {
    hint: 'A Brainfish API token.',
    demoToken: 'bf_api_demo',
    check: (token: string): Promise<unknown> => createBrainfishClient(clientOptions(token)).validateToken(),
  },
};

export function SignIn({ product, onSignIn }: { product: Product; onSignIn(token: string): void }): VNode {
  const { hint, demoToken, check } = products[product];
  const [typed, setTyped] = useState('');
  const action = useAction();
  const signIn = (token: string): Promise<void> => action.run(() => check(token).then(() => onSignIn(token)));
  const submit = (event: Event): void => {
    event.preventDefault();
    signIn(typed);
  };
  return (
    <>
      <PageTitle title="Sign in">The token stays in this tab.</PageTitle>
      <form class="card" onSubmit={submit}>
        <Field
          label="Token"
          kind="password"
          hint={hint}
          value={typed}
          onChange={setTyped}
          error={action.error ? reasonOf(action.error) : undefined}
        />
        <div class="actions">
          <button type="submit" class="primary" aria-disabled={action.busy}>
            Sign in
          </button>
          <Button label="Use the demo account" action={action} onClick={() => signIn(demoToken)} />
        </div>
      </form>
    </>
  );
}
