// @vitest-environment jsdom
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { cleanup, configure, fireEvent, render, screen } from '@testing-library/react';
import { faultsFor, type Sandbox } from 'brainkit-sandbox';
import { sandboxHandlers } from 'brainkit-sandbox/msw';
import { setupServer } from 'msw/node';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { App } from './app.tsx';
import { type State, sandboxIn, states } from './mocks/states.ts';

// For a busy CI machine.
configure({ asyncUtilTimeout: 15_000 });
vi.setConfig({ testTimeout: 60_000 });

const server = setupServer();
beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterEach(() => server.resetHandlers());
afterEach(cleanup);
afterAll(() => server.close());

async function show(state: State): Promise<Sandbox> {
  const sandbox = await sandboxIn(state);
  onTestFinished(async () => {
    const { findings } = await sandbox.report();
    await sandbox.close();
    expect(findings).toEqual([]);
  });
  server.use(...sandboxHandlers(sandbox));
  location.hash = state.hash ?? '';
  render(
    <QueryClientProvider client={new QueryClient()}>
      <App />
    </QueryClientProvider>,
  );
  return sandbox;
}

test('a search finds an article', async () => {
  await show(states.demo);
  fireEvent.change(screen.getByLabelText('Search'), { target: { value: 'forgot password' } });
  await screen.findByText('Results');
  expect(screen.getAllByRole('listitem')[0]?.textContent).toContain('Reset your password');
});

test.each(faultsFor('searchDocuments'))('a search says that it failed: $name', async (fault) => {
  await show({ ...states.demo, fault });
  await screen.findByText('Download invoices');
  fireEvent.change(screen.getByLabelText('Search'), { target: { value: 'forgot password' } });
  await screen.findByRole('alert');
});

test('the list comes back when the API does', async () => {
  const sandbox = await show(states.error);
  await screen.findByText('Something went wrong on our side.');

  await sandbox.clearFaults();
  fireEvent.click(screen.getByText('Try again'));
  await screen.findByText('Download invoices');
});

test('a page that fails leaves the pages before it', async () => {
  await show({ ...states.long, fault: { operationId: 'listDocuments', match: { offset: 25 }, status: 502 } });
  fireEvent.click(await screen.findByText('Show more'));
  await screen.findByText('Something went wrong on our side.');
  expect(screen.getAllByRole('listitem')).toHaveLength(25);
});

test('an answer that is cut keeps its first words', async () => {
  await show(states.cut);
  await screen.findByText('The connection was lost.');
  expect(screen.getByLabelText('Answer').textContent).not.toBe('');
});
