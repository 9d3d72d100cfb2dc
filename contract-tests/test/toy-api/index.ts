// The suite's side of a third API: its rules and its profile.
import { codedRefusals, type Dialect } from '../../engine/checks/dialect.ts';
import { httpChannel } from '../../engine/context/http-channel.ts';
import { textAt } from '../../engine/http/json.ts';
import { caseBuilders } from '../../engine/suite/case.ts';
import type { ApiProfile } from '../../engine/suite/profile.ts';
import { Provoker } from '../../engine/suite/provocations.ts';
import { assumed, documented } from '../../engine/suite/rule.ts';
import { samplesFrom } from '../../engine/suite/samples.ts';
import { spec } from './spec.ts';

const dialect: Dialect = {
  name: 'kites',
  title: 'Kites',
  loadSpec: () => structuredClone(spec),
  inputs: { kites: { section: 'tokens', about: 'a kite licence', variable: 'KITE_TOKEN', demo: 'kite_demo' } },
  mainToken: 'kites',
  refusals: { ...codedRefusals(401, 'who_are_you'), ...codedRefusals(404, 'no_such_kite') },
  codeIn: (body) => textAt(body, 'fault'),
  messageIn: (body) => textAt(body, 'fault'),
  promisedShape: () => undefined,
  responseRules: { undeclared: 'kites.responses', unknownField: 'kites.responses', serverError: 'kites.responses' },
};

const samples = samplesFrom({
  things: { colour: async () => 'red' },
  strayId: () => 'plaid',
  requests: { getKite: async (id) => ({ colour: await id('colour') }) },
});
const { reading } = caseBuilders();
const readRed = async (t) => t.has('the kite', await t.ok('getKite', { colour: 'red' }), { colour: 'red' });

export const kites: ApiProfile = {
  name: 'kites',
  title: 'Kites',
  dialect,
  rules: {
    'kites.read': documented('The kite guide, "Reading"', 'A kite is read by its colour.'),
    'kites.errors': documented('The kite guide, "Errors"', 'No licence is 401, and no kite is 404.'),
    'kites.responses': assumed('Every response fits the spec.'),
  },
  cases: [reading('kites.read', 'a red one', readRed), reading('kites.responses', 'a red one', readRed)],
  ping: (session, as) =>
    httpChannel(session)(session.contract.operation('getKite'), {
      operationId: 'getKite',
      args: { colour: 'red' },
      as,
    }),
  samples,
  sweepsOf(operation) {
    const provoke = new Provoker(operation, samples);
    const rule = 'kites.errors';
    return { 401: { rule, ...provoke.noToken('who_are_you') }, 404: { rule, ...provoke.unknownIds('no_such_kite') } };
  },
};
