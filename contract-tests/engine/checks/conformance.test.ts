import { expect, test } from 'vitest';
import { dialect } from '../../apis/brainfish/dialect.ts';
import { Contract } from './contract.ts';

test.each([2, 50_000])("an unknown field hides no other error in a reply's list of %i", (length) => {
  const contract = new Contract([dialect]);
  const schema = { items: { additionalProperties: false, properties: { id: { type: 'string' } } } };
  const value = [...Array(length - 1).fill({ id: '', extra: 1 }), { id: 1 }];
  expect(contract.replyErrors(contract.operations[0].spec, schema, value)).toMatchObject([
    { instancePath: `/${length - 1}/id`, keyword: 'type' },
  ]);
});
