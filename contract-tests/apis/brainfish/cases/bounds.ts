import type { Schema } from '../../../../openapi/lib/document.ts';
import { at, listAt, type Values } from '../../../engine/http/json.ts';
import { isSuccess } from '../../../engine/http/messages.ts';
import { judge } from '../../../engine/model/judging.ts';
import { valuesAtBounds, valuesPastBounds } from '../../../engine/model/values.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { type Context, reading, type Script, writing } from '../builders.ts';
import { refusedCatalog } from '../fixtures/catalogs.ts';
import { unknownConversation } from '../fixtures/words.ts';
import { catalogFile, promisedRequests } from '../requests.ts';
import type { RuleId } from '../rules.ts';
import { samples } from '../samples.ts';

// A case for each bound in the vendor's texts, so that accepting one hides no other.

const [required, ranges] = ['brainfish.errors.required', 'brainfish.errors.ranges'] as const;

/** The vendor's OpenAPI document gives these no 422, so one may mend a bad value instead. */
const lists = ['listDocuments', 'listCollections', 'listCatalogs', 'searchSessions'];
const reads = [...lists, 'searchDocuments', 'getAnalyticsThreads'];
const withAgentKey = ['generateAnswer', 'generateFollowUps'];

/** Valid values of the fields that the samples leave out. */
const examples: Values = {
  color: '#FF5733',
  conversationId: unknownConversation(),
  attachments: [{ type: 'image', url: 'https://example.com/screen.png' }],
};

/** `script` is `run`, with this API's types. */
type BoundCase = Case & { script: Script };

function caseFor(rule: RuleId, operationId: string, title: string, script: Script): BoundCase {
  const builder = reads.includes(operationId) ? reading : writing;
  const needs = withAgentKey.includes(operationId) ? ['brainfishAgentKey' as const] : [];
  return { ...builder(rule, `${operationId}: ${title}`, script, needs), operationId, script };
}

/** A valid request that leaves nothing behind on a server which fails to refuse it. */
async function baseOf(t: Context, operationId: string, title: string, changes: Values): Promise<Values> {
  if (operationId === 'searchSessions') return {};
  if (operationId !== 'createCatalog') return samples.own(t, operationId);
  return refusedCatalog(t, title, 'name' in changes && (typeof changes.name !== 'string' || changes.name === ''));
}

function refusal(rule: RuleId, operationId: string, title: string, change: (base: Values) => Values): BoundCase {
  return caseFor(rule, operationId, title, async (t) => {
    const base = await baseOf(t, operationId, title, change(examples));
    await t.refused('validation_failed', operationId, { ...base, ...change({ ...examples, ...base }) });
  });
}

export async function expectRefusedOrMended(
  t: Context,
  operationId: string,
  field: string,
  value: unknown,
): Promise<void> {
  const reply = await t.send({ operationId, args: { [field]: value } });
  t.answered(operationId, reply, isSuccess(reply) || reply.status === 422, '422 validation_failed');
  const isMended = at(reply.json, 'pagination', field) !== value && listAt(reply.json, 'data').length <= 100;
  t.that('the pagination', isMended, `a ${field} in range, or 422`, at(reply.json, 'pagination'));
  judge(t, 'brainfish.errors.other-bounds', `${operationId}: ${field} of ${value}`, !isSuccess(reply), {
    expected: 422,
    actual: reply.status,
  });
}

function casesForField(operationId: string, field: string, schema: Schema): BoundCase[] {
  const past = Object.entries(valuesPastBounds(schema, examples[field]));
  if (!lists.includes(operationId))
    return past.map(([name]) =>
      refusal(ranges, operationId, `${field} ${name}`, (base) => ({
        [field]: valuesPastBounds(schema, base[field])[name],
      })),
    );
  // The plan of wrong types tries the other lists' lower bounds.
  return past
    .filter(([, value]) => !schema.enum && (operationId === 'listDocuments' || Number(value) > 1))
    .map(([name, value]) =>
      caseFor(ranges, operationId, `${field} ${name}`, (t) => expectRefusedOrMended(t, operationId, field, value)),
    );
}

/** The plans send each limit at its bounds, and make a catalog with the longest name and slug. */
const longestQuestion = caseFor(ranges, 'generateAnswer', 'each field at its upper bound', async (t) => {
  const base = { ...examples, ...(await samples.own(t, 'generateAnswer')) };
  const longest = Object.entries(promisedRequests.generateAnswer?.properties ?? {}).flatMap(([field, schema]) =>
    Object.values(valuesAtBounds(schema, at(base, field))).map((value) => [field, value]),
  );
  await t.accepted('generateAnswer', Object.fromEntries(longest));
});

function withFile(base: Values, changes: Values): Values {
  return { files: listAt(base, 'files').map((file) => ({ ...Object(file), ...changes })) };
}

const fileCases = Object.entries(catalogFile.properties ?? {}).flatMap(([field, schema]) => [
  refusal(required, 'syncCatalogContent', `a file with no ${field}`, (base) => withFile(base, { [field]: undefined })),
  ...Object.entries(valuesPastBounds(schema, '')).map(([name, value]) =>
    refusal(ranges, 'syncCatalogContent', `a file's ${field} ${name}`, (base) => withFile(base, { [field]: value })),
  ),
]);

const derived = Object.entries(promisedRequests).flatMap(([operationId, request]) => [
  ...(request.required ?? []).map((field) =>
    refusal(required, operationId, `no ${field}`, () => ({ [field]: undefined })),
  ),
  ...Object.entries(request.properties ?? {}).flatMap(([field, schema]) => casesForField(operationId, field, schema)),
]);

/** These operations repeat the fields of another, so their cases wait for the plan that has a larger budget. */
export const repeatedBounds = derived.filter(({ operationId }) =>
  /updateCollection|generateUserAnswer/.test(operationId ?? ''),
);

export const boundCases: Case[] = [
  ...derived.filter((testCase) => !repeatedBounds.includes(testCase)),
  ...fileCases,
  longestQuestion,
  // Only the guide bounds a search's length, so a longer one may be taken too.
  caseFor(ranges, 'searchDocuments', 'query of 2000 characters', (t) =>
    t.ok('searchDocuments', { query: 'word '.repeat(400), limit: 25 }),
  ),
];
