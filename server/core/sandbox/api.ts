import type { operations } from '../../../sdk/generated/sandbox/schema.ts';
import type { Api, Arrival } from '../api.ts';
import { HttpError, InvalidRequest, type Refusal } from '../basics/errors.ts';
import type { Handlers, Reply } from '../handlers.ts';
import type { Runtime } from '../runtime.ts';
import type { TrafficChecker } from '../traffic/checker.ts';
import type { Clock } from './clock.ts';
import type { Faults } from './faults/faults.ts';
import type { Journal } from './journal.ts';

/** What the control routes steer. */
export interface Controls {
  runtime: Runtime;
  clock: Clock;
  faults: Faults;
  journal: Journal;
  checker: TrafficChecker;
  reset(): Promise<void>;
}

const handlers = {
  resetSandbox: (_request, { reset }) => reset().then(() => ({ status: 204 })),
  getSettings: async (_request, { runtime }) => ({ status: 200, body: runtime.settings }),
  updateSettings: async ({ body }, { runtime }) => ({ status: 200, body: Object.assign(runtime.settings, body) }),
  listFaults: async (_request, { faults }) => ({ status: 200, body: { faults: faults.list() } }),
  addFault: async ({ body }, { faults }) => ({ status: 201, body: { faults: faults.add(body) } }),
  clearFaults: async (_request, { faults }) => {
    faults.clear();
    return { status: 204 };
  },
  removeLastFault: async (_request, { faults }) => {
    faults.removeLast();
    return { status: 204 };
  },
  getClock: async (_request, { clock }) => ({ status: 200, body: clock.state() }),
  changeClock: async ({ body }, { clock }) => ({ status: 200, body: clock.change(body) }),
  listRequests: async ({ query }, { journal }) => ({
    status: 200,
    body: { requests: journal.list(query.operationId) },
  }),
  getReport: async (_request, { checker }) => ({ status: 200, body: checker.report() }),
  clearReport: async (_request, { checker }) => {
    checker.clear();
    return { status: 204 };
  },
} satisfies Partial<Handlers<operations, Controls>>;

function renderError(refusal: Refusal): Reply {
  return { status: refusal instanceof HttpError ? refusal.status : 400, body: { error: refusal.message } };
}

/** To ignore a filter would clear or list more than the caller meant. */
function refuseUnknownQuery({ exchange, operation }: Arrival): void {
  const [search] = /\?.*/s.exec(exchange.request.target) ?? [];
  const known = operation.parameters.map(({ name }) => name);
  const field = [...new URLSearchParams(search).keys()].find((name) => !known.includes(name));
  if (field === undefined) return;
  const problem = `is not a parameter of ${operation.operationId}, which has ${known.join(', ') || 'none'}`;
  throw new InvalidRequest([{ place: 'query', field, problem, keyword: 'additionalProperties' }]);
}

export function controlApi(controls: Controls, apis: Api[]): Api {
  const admit: Api['admit'] = async (arrival) => {
    refuseUnknownQuery(arrival);
    // The test has changed the sandbox, so the app's next call is no retry.
    if (arrival.operation.method !== 'get') controls.checker.forgetFailures();
    return { context: { ...controls, runtime: arrival.runtime }, ownerId: 'sandbox' };
  };
  const all = Object.assign({}, handlers, ...apis.map((api) => api.controlHandlers));
  return { name: 'sandbox', prefix: '/sandbox', handlers: all, admit, renderError };
}
