import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { demoSeed, type Seed } from 'brainkit-sandbox';
import { isSmokeRun } from './measure.ts';
import { scratchFolder } from './servers.ts';

export interface DataSet {
  name: string;
  /** How many times the demo data it holds. */
  factor: number;
  seed: Seed;
  /** Gives the same seed to `brainkit serve`. */
  seedFlag: string;
}

/** A token that one call may revoke. */
export const spareToken = (count: number): string => `bf_api_demo_spare_${count}`;
const spareTokens = 100;

/** The demo data's first group and team, with about this many times as much of each kind of thing. */
function grownSeed(factor: number): Seed {
  const seed = demoSeed();
  const { groups: [group] = [], teams: [team] = [] } = seed;
  team?.tokens?.push(...Array.from({ length: spareTokens }, (_, count) => ({ token: spareToken(count) })));
  const grow = (list: object[] = []): number => list.push({ generate: list.length * (factor - 1) });
  for (const collection of team?.collections ?? []) if ('documents' in collection) grow(collection.documents);
  for (const list of [team?.collections, group?.agents, group?.orchestrations]) grow(list);
  const conversations = team?.conversations ?? [];
  const withoutIds = JSON.parse(JSON.stringify(conversations, (key, value) => (key === 'id' ? undefined : value)));
  for (let copy = 1; copy < factor; copy++) conversations.push(...withoutIds);
  return seed;
}

function dataSet(factor: number): DataSet {
  const seed = grownSeed(factor);
  const file = join(scratchFolder(), 'seed.json');
  writeFileSync(file, JSON.stringify(seed));
  return {
    name: factor === 1 ? 'the demo data' : `${factor} times the data`,
    factor,
    seed,
    seedFlag: `--seed=${file}`,
  };
}

export const dataSets = (): [demo: DataSet, large: DataSet] => [dataSet(1), dataSet(isSmokeRun ? 2 : 100)];
