import { createSandbox } from 'brainkit-sandbox';
import { sandboxHandlers } from 'brainkit-sandbox/msw';
import { createBrainfishClient } from 'brainkit-sdk';
import { HttpResponse, http } from 'msw';
import { setupWorker } from 'msw/browser';
import { stepsFor } from './scenario.js';

const sandbox = await createSandbox();
const worker = setupWorker(...sandboxHandlers(sandbox));
await worker.start({ onUnhandledRequest: 'bypass' });

// Another origin than the page's.
const client = createBrainfishClient({
  baseUrl: sandbox.url,
  token: 'bf_api_demo',
  agentKey: 'agent_demo',
  retry: false,
});
const steps = stepsFor({ sandbox, client });

window.user = {
  steps,
  async underPath() {
    worker.use(...sandboxHandlers(sandbox, { baseUrl: '/api' }));
    const mounted = createBrainfishClient({ baseUrl: '/api', token: 'bf_api_demo' });
    const { data } = await mounted.createCollection({ name: 'Birds' });
    return (await mounted.getCollection({ id: data.id })).data.name;
  },
  async override() {
    worker.use(http.get('*/v1/collections', () => HttpResponse.json({ data: [{ name: 'Mine' }] }), { once: true }));
    return [await steps.list(), await steps.list()];
  },
};
