import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import './style.css';

// A build with VITE_MOCKS=off has neither MSW nor the sandbox in it.
const mocks = import.meta.env.VITE_MOCKS === 'off' ? undefined : await import('./mocks/browser.tsx');
await mocks?.start();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    {mocks && <mocks.StatePicker />}
    <QueryClientProvider client={new QueryClient()}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
