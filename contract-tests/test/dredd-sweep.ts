import { expect } from 'vitest';
import { suite } from '../index.ts';
import { contractHooks, type Staging } from '../targets/dredd/hooks.ts';
import { runDredd } from '../targets/dredd/run.ts';
import type { Target } from '../targets/target.ts';

const { operations } = suite.contract;
// An answer's success comes twice: as a stream, and as JSON.
const responseCount =
  operations.flatMap(({ responses }) => Object.keys(responses)).length +
  operations.filter((operation) => operation['x-stream-switch']).length;

export async function expectDreddToSeeEveryResponse({ options }: Target, stage: Staging) {
  const { passed, failed } = await runDredd(options.url, contractHooks(options, stage));
  expect(failed).toEqual([]);
  expect(passed).toHaveLength(responseCount);
}
