import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { brainkit, cliPath } from '../../../scripts/test/support/cli.ts';
import { hasPostgres, scratchDatabase, testKey } from '../../test/support/postgres.ts';
import { addValues, valuesAt } from '../../test/support/rotation.ts';
import { orchestration_id, scratchFolder, serve } from '../../test/support/servers.ts';
import { Vault } from '../crypto/vault.ts';
import { openStore } from './open.ts';

const stores = {
  SQLite: async () => {
    const path = scratchFolder();
    return { location: { kind: 'folder', path }, flag: `--data=${path}`, keyNumber: () => undefined };
  },
  PostgreSQL: async () => {
    const url = await scratchDatabase();
    return { location: { kind: 'postgres', url }, flag: `--database-url=${url}`, keyNumber: (n) => `${testKey} ${n}` };
  },
};

async function secretsIn(location, key) {
  const { store, masterKey } = await openStore(location, key);
  const rows = await store.direct.selectFrom('secrets').selectAll().execute();
  await store.close();
  return Object.fromEntries(rows.map((row) => [row.key, new Vault(masterKey).open(row.sealed_value)]));
}

for (const [name, makeStore] of Object.entries(stores)) {
  describe.skipIf(name === 'PostgreSQL' && !hasPostgres)(`rotating a key on ${name}`, { timeout: 300_000 }, () => {
    const start = async () => {
      const { location, flag, keyNumber } = await makeStore();
      const server = await serve({ location, key: keyNumber(0) });
      await addValues(server.url);
      const env = (from: number) => ({ BRAINKIT_KEY: keyNumber(from), BRAINKIT_NEW_KEY: keyNumber(from + 1) });
      return { location, keyNumber, server, env, args: ['key', 'rotate', flag], values: await valuesAt(server.url) };
    };

    test('loses nothing, whenever it is killed', async () => {
      const { location, keyNumber, server, env, args, values } = await start();
      const set = Object.fromEntries(Array.from({ length: 250 }, (_, index) => [`K${index}`, `value ${index}`]));
      await server.brainbase.updateSecrets({ orchestration_id, set });
      await server.close();
      const began = performance.now();
      expect((await brainkit(args, { env: env(0) })).code).toBe(0);
      const duration = performance.now() - began;

      const rounds = 12;
      for (let round = 1; round <= rounds; round++) {
        const child = spawn(process.execPath, [cliPath, ...args], { env: env(round) });
        const closed = once(child, 'close');
        // The first part of a run only loads the program.
        await sleep(duration * (0.4 + (0.6 * round) / rounds));
        child.kill('SIGKILL');
        await closed;
        const secrets = await secretsIn(location, keyNumber(round)).catch(() =>
          secretsIn(location, keyNumber(round + 1)),
        );
        expect(secrets).toMatchObject(set);
        expect(await brainkit(args, { env: env(round) })).toMatchObject({ code: 0 });
      }
      const restarted = await serve({ location, key: keyNumber(rounds + 1) });
      await restarted.brainbase.updateSecrets({ orchestration_id, remove: Object.keys(set) });
      expect(await valuesAt(restarted.url)).toBe(values);
    });

    test('keeps every write that a running server acknowledged, with two rotations at once', async () => {
      const { location, keyNumber, server, env, args } = await start();
      const acknowledged = {};
      let isRotating = true;
      const writers = [0, 1, 2].map(async (writer) => {
        for (let round = 0; isRotating; round++) {
          const set = { [`K${writer}_${round % 50}`]: `value ${round}` };
          await server.brainbase.updateSecrets({ orchestration_id, set }).then(
            () => Object.assign(acknowledged, set),
            (error) => expect(error.status).toBe(500),
          );
          // This one copies sealed values, and seals none.
          await server.brainbase
            .updateMcpServer({ orchestration_id, name: 'wiki', args: [`${round}`] })
            .catch(() => {});
        }
      });
      const outcomes = await Promise.all([1, 2].map(() => brainkit(args, { env: env(0) })));
      isRotating = false;
      await Promise.all(writers);
      expect(outcomes.map(({ code }) => code)).toContain(0);
      expect(Object.keys(acknowledged).length).toBeGreaterThan(0);
      expect(await secretsIn(location, keyNumber(1))).toMatchObject(acknowledged);
      expect(await valuesAt((await serve({ location, key: keyNumber(1) })).url)).toContain('a header');
    });
  });
}

test.skipIf(!hasPostgres)('a database that has no store is refused', async () => {
  const env = { BRAINKIT_KEY: testKey, BRAINKIT_NEW_KEY: `${testKey}!` };
  const { stderr } = await brainkit(['key', 'rotate', `--database-url=${await scratchDatabase()}`], { env });
  expect(stderr).toContain('holds no store');
});
