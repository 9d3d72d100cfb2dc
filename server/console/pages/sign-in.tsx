import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isApiError } from '../../../sdk/index.ts';
import { clientOptions, mayWrite, type Product } from '../credentials.ts';
import { useAction, useLoading } from '../hooks.ts';
import { Field } from '../parts/fields.tsx';
import { Button, Notice, PageTitle } from '../parts/layout.tsx';
import { reasonOf } from '../refusals.ts';

const products = {
  brainbase: { wanted: "a session token or a user's PAT", kind: 'pat', demoToken: 'session_demo' },
  brainfish: { wanted: 'a Brainfish API token', kind: 'brainfish', demoToken: 'bf_api_demo' },
};

/** Tokens whose prefix says that they are for somewhere else. The server calls them unknown. */
const misplacedTokens: { at: Product[]; form: RegExp; what: string }[] = [
  { at: ['brainbase'], form: /^bf_api_/, what: 'a Brainfish token, for Suggestions' },
  { at: ['brainfish'], form: /^(bbpat|session)_/, what: 'a Brainbase token, for Tools' },
  { at: ['brainbase', 'brainfish'], form: /^agent_/, what: 'a Brainfish agent key, which cannot sign in' },
];

async function checkToken(product: Product, token: string): Promise<void> {
  const { wanted } = products[product];
  if (token === '') throw new Error('Enter a token.');
  if (!/^[!-~]+$/.test(token)) throw new Error('A token has no spaces or special characters. Copy it again.');
  await mayWrite(product, clientOptions(token)).catch((error) => {
    if (isApiError(error, 401)) {
      const misplaced = misplacedTokens.find(({ at, form }) => at.includes(product) && form.test(token));
      const reason = misplaced ? `This is ${misplaced.what}` : 'This token is unknown or revoked';
      throw new Error(`${reason}. Enter ${wanted}.`);
    }
    if (isApiError(error, 404)) throw new Error(`This token cannot manage a group. Enter ${wanted}.`);
    throw error;
  });
}

interface Props {
  product: Product;
  /** The server has refused the token that was in use. */
  wasRefused: boolean;
  onSignIn(token: string): void;
}

export function SignIn({ product, wasRefused, onSignIn }: Props): VNode {
  const { wanted, kind, demoToken } = products[product];
  const [typed, setTyped] = useState('');
  const action = useAction();
  const form = useRef<HTMLFormElement>(null);
  // Whether the demo account works depends on the seed, the store's tokens and the server's address.
  const demo = useLoading(() => checkToken(product, demoToken).then(() => true));
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), [action.error]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const token = typed.trim();
    action.run('Sign in', () => checkToken(product, token).then(() => onSignIn(token)));
  };
  return (
    <>
      <PageTitle title="Sign in">The token stays in this tab.</PageTitle>
      {wasRefused && <Notice tone="warn">Your token has been revoked or no longer works. Sign in with another.</Notice>}
      <form ref={form} class="card" onSubmit={submit} aria-busy={!demo.data && !demo.error}>
        <Field
          label="Token"
          kind="password"
          hint={`Enter ${wanted}.`}
          value={typed}
          onChange={setTyped}
          error={action.error ? reasonOf(action.error) : undefined}
        />
        <div class="actions">
          <button type="submit" class="primary" aria-disabled={action.busy}>
            Sign in
          </button>
          {demo.data && <Button label="Use the demo account" action={action} onClick={() => onSignIn(demoToken)} />}
        </div>
        <p class="quiet">
          To make a token, run <code>brainkit token create --kind {kind} --owner NAME</code> on the server.
        </p>
      </form>
    </>
  );
}
