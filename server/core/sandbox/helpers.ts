import createFetchClient from 'openapi-fetch';
import { refuseUnknownOptions } from '../../../sdk/core/input.ts';
import type { paths } from '../../../sdk/generated/sandbox/schema.ts';
import {
  type BrainfishClient,
  type Credential,
  createBrainfishClient,
  createOrchestrationClient,
  type OrchestrationClient,
} from '../../../sdk/index.ts';
import { plainJson } from '../plain-json.ts';
import { setUpHeader } from '../traffic/checker.ts';
import type { Finding, TrafficReport } from '../traffic/types.ts';
import type { Fault, OperationId } from './faults/types.ts';
import type { Schemas } from './types.ts';

export type { Fault, Finding, OperationId, TrafficReport };
export type JournalEntry = Schemas['JournalEntry'];

/** What a test holds of a sandbox, with a socket or without. */
export interface SandboxHelpers extends AsyncDisposable {
  url: string;
  /** For arranging data, so `report` and `strict` pass over its calls. Has the seed's first group's first credential, and does not retry. */
  brainbase: OrchestrationClient;
  /** For arranging data, like `brainbase`. Has the seed's first team's first token and agent key, and does not retry or pace. */
  brainfish: BrainfishClient;
  /** Goes back to the seed: data, settings, clock, faults, journal and rate counters. No earlier call lands after it. */
  reset(): Promise<void>;
  /** Without `times`, the fault lasts until `clearFaults` or `reset`. */
  fail(fault: Fault): Promise<void>;
  clearFaults(): Promise<void>;
  /** Changes the clock, or with no argument reads it. */
  clock(change?: { freezeAt?: Date | string | null; advanceSeconds?: number }): Promise<Schemas['Clock']>;
  settings(change?: Schemas['SettingsUpdate']): Promise<Required<Schemas['SettingsUpdate']>>;
  /** The journal, oldest first. */
  requests(filter?: { operationId?: OperationId }): Promise<JournalEntry[]>;
  /** What the app has sent wrongly, and which outcomes it has met. It outlives resets. */
  report(): Promise<TrafficReport>;
  close(): Promise<void>;
}

interface OpenSandbox {
  url: string;
  seed: Schemas['Seed'];
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
}

async function outcomeOf<Data>(call: Promise<{ data?: Data; error?: Schemas['ControlError'] }>): Promise<Data> {
  const { data, error } = await call;
  if (error) throw new Error(`The sandbox refused: ${error.error}`);
  return data as Data;
}

/** A seed may be for one API only, so the other's client fails only when it is called. */
function firstToken(list: 'groups' | 'teams', owner: { tokens?: { token: string }[] } | undefined): Credential {
  const refuse = (): never => {
    throw new Error(`This client has no token. Give the seed one in ${list}[0].tokens`);
  };
  return owner?.tokens?.[0]?.token ?? refuse;
}

/** For a helper that takes no argument. It is often a hook's or a button's handler, so most arguments mean nothing. */
function refuseFields(given: unknown, fields: string[], message: string): void {
  if (fields.some((field) => Object.hasOwn(Object(given), field))) throw new TypeError(message);
}

/** Clients with the seed's first credentials. Without the set-up header, their calls count as an app's. */
export function clientsFor(
  { url, seed, fetch }: Omit<OpenSandbox, 'close'>,
  headers: Record<string, string> = {},
): Pick<SandboxHelpers, 'brainbase' | 'brainfish'> {
  const { groups: [group] = [], teams: [team] = [] } = seed;
  const shared = { baseUrl: url, fetch, headers, retry: false } as const;
  return {
    brainbase: createOrchestrationClient({ ...shared, token: firstToken('groups', group) }),
    brainfish: createBrainfishClient({
      ...shared,
      token: firstToken('teams', team),
      agentKey: team?.agentKeys?.[0],
      pacing: false,
    }),
  };
}

export function helpersFor({ url, seed, fetch, close }: OpenSandbox): SandboxHelpers {
  const control = createFetchClient<paths>({ baseUrl: url, fetch, bodySerializer: plainJson });
  return {
    url,
    ...clientsFor({ url, seed, fetch }, { [setUpHeader]: 'true' }),
    reset: async (...[given]: unknown[]) => {
      refuseFields(given, ['seed', 'groups', 'teams'], 'reset takes no seed. Open another sandbox with it');
      refuseFields(given, ['rateLimit'], 'reset takes no rateLimit. Call settings after it');
      await outcomeOf(control.POST('/sandbox/reset'));
    },
    fail: async (body) => {
      const [unset] = Object.entries(Object(body?.match)).find(([, value]) => value === undefined) ?? [];
      if (unset) throw new TypeError(`match.${unset} is undefined, so the fault would hit every call`);
      await outcomeOf(control.POST('/sandbox/faults', { body }));
    },
    clearFaults: async (...[given]: unknown[]) => {
      const filter = typeof given === 'string' ? { operationId: given } : given;
      refuseFields(filter, ['operationId'], 'clearFaults takes no filter. It removes every fault');
      await outcomeOf(control.DELETE('/sandbox/faults'));
    },
    clock: async (change = {}) => {
      refuseUnknownOptions('clock', change, ['freezeAt', 'advanceSeconds']);
      const { freezeAt, advanceSeconds = 0 } = change;
      const body = { freezeAt: freezeAt instanceof Date ? freezeAt.toISOString() : freezeAt, advanceSeconds };
      return outcomeOf(control.POST('/sandbox/clock', { body }));
    },
    settings: (body = {}) =>
      outcomeOf(control.PATCH('/sandbox/settings', { body })) as ReturnType<SandboxHelpers['settings']>,
    requests: async (query = {}) => {
      refuseUnknownOptions('requests', query, ['operationId']);
      return (await outcomeOf(control.GET('/sandbox/requests', { params: { query } }))).requests;
    },
    report: () => outcomeOf(control.GET('/sandbox/report')),
    close,
    [Symbol.asyncDispose]: close,
  };
}
