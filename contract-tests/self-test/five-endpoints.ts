import type { Inputs } from '../engine/checks/inputs.ts';
import { type Target, target } from '../targets/target.ts';
import { fixtures, startIndependentServer } from './independent/orchestration/index.ts';

type State = NonNullable<Parameters<typeof startIndependentServer>[0]>['state'];

const { tokens, ids, secrets, foreignSecret, overridden, suppressed } = fixtures;
const { loneAgent: _loneAgent, ...knownIds } = ids;

const tokensByEntry = {
  brainbase: tokens.publish,
  brainbaseSession: tokens.session,
  brainbaseReadOnly: tokens.readOnly,
  brainbaseAgent: tokens.agent,
  brainbaseThread: tokens.thread,
  brainbaseTask: tokens.task,
  brainbaseViewer: tokens.viewer,
  brainbaseOutsider: tokens.outsider,
};

/** What a user of that server would put in a config. */
export const independentInputs: Inputs = {
  tokens: Object.fromEntries(
    Object.entries(tokensByEntry).map(([name, value]) => [name, { value, variable: name.toUpperCase() }]),
  ),
  ids: knownIds,
  given: { secrets, foreignSecret, overridden, suppressed },
  headers: {},
};

/** The independent server, which has the guide's five endpoints and nothing else. */
export async function startFiveEndpoints(state?: State): Promise<Target & { dump(): string }> {
  const { url, close, dump } = await startIndependentServer(state ? { state } : {});
  return { ...target({ url, inputs: independentInputs, apis: ['orchestration'], state }, close), dump };
}
