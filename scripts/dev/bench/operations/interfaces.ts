import type { Sandbox } from 'brainkit-sandbox';
import { sandboxHandlers } from 'brainkit-sandbox/msw';
import type { Operation } from '../../../../openapi/lib/operations.ts';
import { millisecondsOf } from '../measure.ts';
import { fetchSample, fixedHandler, underMsw } from '../msw.ts';
import type { Sample } from '../samples.ts';
import { type Recording, record, type Subject, sendBare, successOf } from '../servers.ts';
import { type Send, setUp } from './set-up.ts';

/** Milliseconds, by `operationId`. */
export type Times = Map<string, number>;

/** Calls each of these operations once, if the interface has it. */
export type Pass = (operations: Operation[], round: number) => Promise<Times>;

const overHttp =
  (server: Subject): Send =>
  async (request) =>
    (await record(server, request)).answer.text;

const throughFetch =
  (send: Sandbox['fetch']): Send =>
  async (request) =>
    (await fetchSample(send, request)).text;

/** The set-up is not timed. */
function stateful(send: Send, timed: (request: Sample) => Promise<unknown> = send): Pass {
  return async (operations, round) => {
    const times: Times = new Map();
    for (const operation of operations) {
      const request = await setUp(operation, round, send);
      times.set(operation.operationId, await millisecondsOf(() => timed(request)));
    }
    return times;
  };
}

/** A mock keeps no state, so it gets the recorded requests with no set-up. */
function stateless(recordings: Recording[], timeOf: (recording: Recording) => Promise<number>): Pass {
  return async (operations) => {
    const times: Times = new Map();
    for (const recording of recordings.filter(({ operation }) => operations.includes(operation))) {
      times.set(recording.operation.operationId, await timeOf(recording));
    }
    return times;
  };
}

export const sandboxFetch = (sandbox: Sandbox): Pass => stateful(throughFetch(sandbox.fetch));

export const sandboxUnderMsw =
  (sandbox: Sandbox): Pass =>
  (...given) =>
    underMsw(sandboxHandlers(sandbox), () => stateful(throughFetch(fetch))(...given));

/** MSW has one handler at a time, because it tries its handlers one by one. */
export const fixedMsw =
  (recordings: Recording[]): Pass =>
  (...given) =>
    underMsw([], (mock) =>
      stateless(recordings, (recording) => {
        mock.resetHandlers(fixedHandler(recording));
        return millisecondsOf(() => fetchSample(fetch, recording));
      })(...given),
    );

export const rest = (server: Subject): Pass => stateful(overHttp(server));

export const mockServer = (server: Subject, recordings: Recording[]): Pass =>
  stateless(recordings, (recording) => millisecondsOf(() => overHttp(server)(recording)));

export function mcp(server: Subject): Pass {
  const callTool = async ({ operation, parameters, headers, body = '{}' }: Sample): Promise<unknown> => {
    const params = { name: operation['x-mcp-tool'], arguments: { ...parameters, ...JSON.parse(body) } };
    const answer = await sendBare(`${server.url}/mcp`, {
      headers: { ...headers, accept: 'application/json, text/event-stream', 'content-type': 'application/json' },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
    });
    if (!answer.text.includes('"structuredContent"')) throw new Error(`${params.name} answered ${answer.text}`);
    return successOf(`${params.name}`, answer);
  };
  const pass = stateful(overHttp(server), callTool);
  return (operations, round) =>
    pass(
      operations.filter((operation) => operation['x-mcp-tool']),
      round,
    );
}
