import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type ClientOptions, createBrainfishClient, createOrchestrationClient } from '../../sdk/index.ts';
import { clientOptions, mayWrite, type Product, savedToken } from './credentials.ts';
import { ignoreRepeatedPresses } from './guards.ts';
import { useLoading } from './hooks.ts';
import { AgentPage } from './pages/agent/page.tsx';
import { OrchestrationPage } from './pages/orchestration/page.tsx';
import { Overview } from './pages/overview.tsx';
import { SignIn } from './pages/sign-in.tsx';
import { SuggestionsPage } from './pages/suggestions.tsx';
import { Button, Notice } from './parts/layout.tsx';
import { Loaded } from './parts/loaded.tsx';
import { Progress } from './parts/progress.tsx';
import { Writable } from './parts/writing.tsx';
import { underWay } from './under-way.ts';

/** Each visit starts its page anew, even if the address is the same. */
let visits = 0;

function route(): { section: string; id: string; product: Product } {
  const [, section = '', id = ''] = location.hash.split('/');
  return { section, id, product: section === 'suggestions' ? 'brainfish' : 'brainbase' };
}

function Page({ options }: { options: ClientOptions }): VNode {
  const { section, id, product } = route();
  if (product === 'brainfish') {
    const status = id === 'accepted' || id === 'rejected' ? id : 'pending';
    return <SuggestionsPage client={createBrainfishClient(options)} status={status} />;
  }
  const client = createOrchestrationClient(options);
  if (section === 'orchestrations' && id) return <OrchestrationPage client={client} id={id} />;
  if (section === 'agents' && id) return <AgentPage client={client} id={id} />;
  return <Overview client={client} />;
}

function Session({ product, options }: { product: Product; options: ClientOptions }): VNode {
  const access = useLoading(() => mayWrite(product, options));
  return (
    <Loaded from={access}>
      {(isWritable) => (
        <Writable.Provider value={isWritable}>
          {!isWritable && (
            <Notice tone="warn">This token is read-only. To change anything, sign in with one that can write.</Notice>
          )}
          <Page key={visits} options={options} />
        </Writable.Provider>
      )}
    </Loaded>
  );
}

function App(): VNode {
  const { product } = route();
  const token = savedToken.read(product);
  const [refused, setRefused] = useState<Product>();
  const signIn = (typed: string): void => {
    savedToken.write(product, typed);
    setRefused(undefined);
    show();
  };
  const signOut = (): void => {
    savedToken.forget('brainbase');
    savedToken.forget('brainfish');
    underWay.clear();
    show();
  };
  const onTokenRefused = (): void => {
    // A late answer for an earlier token must not end the session of a later one.
    if (savedToken.read(product) !== token) return;
    savedToken.forget(product);
    setRefused(product);
  };
  return (
    <>
      <header class="top">
        <strong>brainkit</strong>
        <nav>
          <a href="#/" aria-current={product === 'brainbase' ? 'page' : undefined}>
            Tools
          </a>
          <a href="#/suggestions" aria-current={product === 'brainfish' ? 'page' : undefined}>
            Suggestions
          </a>
          <a href="../docs/">Docs</a>
        </nav>
        {token && <Button label="Sign out" onClick={signOut} />}
      </header>
      <Progress />
      <main key={product} tabIndex={-1}>
        {token ? (
          <Session product={product} options={clientOptions(token, onTokenRefused)} />
        ) : (
          <SignIn product={product} wasRefused={refused === product} onSignIn={signIn} />
        )}
      </main>
    </>
  );
}

function show(): void {
  render(<App />, document.getElementById('app') ?? document.body);
}

function visit(): void {
  visits++;
  show();
  // A new page starts the keyboard at its top.
  document.querySelector('main')?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

addEventListener('hashchange', visit);
// A link to the present page changes no hash.
addEventListener('click', ({ target, ctrlKey, metaKey, shiftKey }) => {
  const opensElsewhere = ctrlKey || metaKey || shiftKey;
  if (!opensElsewhere && target instanceof HTMLAnchorElement && target.href === location.href) visit();
});
ignoreRepeatedPresses();
show();
