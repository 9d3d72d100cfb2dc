import { expect, test } from 'vitest';
import { dialect } from '../apis/brainfish/dialect.ts';
import { brokenPromises, violationsOf } from '../engine/checks/conformance.ts';
import { Contract } from '../engine/checks/contract.ts';
import { toReply } from '../engine/http/messages.ts';

test.each([2, 50_000])("an unknown field hides no other error in a reply's list of %i", (length) => {
  const contract = new Contract([dialect]);
  const schema = { items: { additionalProperties: false, properties: { id: { type: 'string' } } } };
  const value = [...Array(length - 1).fill({ id: '', extra: 1 }), { id: 1 }];
  expect(contract.replyErrors(contract.operations[0].spec, schema, value)).toMatchObject([
    { instancePath: `/${length - 1}/id`, keyword: 'type' },
  ]);
});

test.each([
  ['one that every item has is named once', () => 'extra', 1],
  ['at most 1,000 are named', (index) => `extra${index}`, 1000],
])('unknown fields: %s', (_name, nameAt, count) => {
  const contract = new Contract([dialect]);
  const text = JSON.stringify({ data: Array.from({ length: 2000 }, (_, index) => ({ [nameAt(index)]: 1 })) });
  const reply = toReply({}, 200, new Headers({ 'content-type': 'application/json' }), text);
  const violations = violationsOf(contract, contract.operation('listDocuments'), reply);
  expect(violations.filter(({ aspect }) => aspect === 'unknown field')).toHaveLength(count);
});

test.each([
  ['…', 'secret'.repeat(50)],
  ['9f8e/7d~1c', '9f8e/7d~1c'],
])("a map's key is named whole or not at all, so that the redactor knows a secret: %s", (shown, key) => {
  const contract = new Contract([dialect]);
  const text = JSON.stringify({ data: [{ properties: { [key]: 1 } }] });
  const broken = brokenPromises(
    contract,
    contract.operation('getSessionTimeline'),
    toReply({}, 200, new Headers(), text),
  );
  expect(broken.map(({ what }) => what)).toContain(`field data[].properties.${shown}`);
});
