import { type Case, writing } from '../../runner/case.ts';
import { canary } from '../../runner/redactor.ts';
import {
  addSecrets,
  freeKey,
  newOrchestration,
  newServer,
  publicUrl,
  refusedOnWrite,
  sharedOrchestration,
  stored,
} from './fixtures.ts';

function inBothMaps(values: string[]): Record<string, unknown>[] {
  return values.flatMap((value) => [{ env: { KEY: value } }, { headers: { 'X-Key': value } }]);
}

export const referenceCases: Case[] = [
  writing('orchestration.references.misplaced', 'in each of the three fields', (t) =>
    refusedOnWrite(t, 'reference_not_allowed', [
      { url: `${publicUrl}/\${FIRST_SECRET}` },
      { url: `${publicUrl}?key=\${` },
      { command: 'run-${FIRST_SECRET}' },
      { command: 'npx', args: ['-y', '--key=${FIRST_SECRET}'] },
    ]),
  ),

  writing('orchestration.references.icon-unchecked', 'an unknown and a malformed reference', async (t) => {
    const looks = { icon: '${ABSENT}', icon_color: '${' };
    t.has('the new server', await t.ok('createMcpServer', { ...(await freeKey(t)), url: publicUrl, ...looks }), looks);
  }),

  writing('orchestration.references.malformed', 'unclosed, empty and ill-named', (t) =>
    refusedOnWrite(t, 'invalid_secret_reference', inBothMaps(['${FIRST_SECRET', '${}', 'Bearer ${two words}'])),
  ),

  writing('orchestration.references.unknown', 'a secret that never was', (t) =>
    refusedOnWrite(t, 'unknown_secret_reference', inBothMaps(['${ABSENT}', 'Bearer ${ABSENT}'])),
  ),
  writing('orchestration.references.unknown', "another orchestration's secret, and a removed one", async (t) => {
    await addSecrets(t, await sharedOrchestration(t));
    const key = await freeKey(t, await newOrchestration(t));
    const server = { ...key, url: publicUrl, env: { KEY: '${FIRST_SECRET}' } };
    await t.refused('unknown_secret_reference', 'createMcpServer', server);
    await addSecrets(t, key.orchestration_id);
    await t.setUp('updateSecrets', { orchestration_id: key.orchestration_id, remove: ['FIRST_SECRET'] });
    await t.refused('unknown_secret_reference', 'createMcpServer', server);
  }),

  writing('orchestration.references.named', 'literal, whole and embedded values', async (t) => {
    const key = await freeKey(t);
    await addSecrets(t, key.orchestration_id);
    const env = { LITERAL: canary(), WHOLE: '${FIRST_SECRET}' };
    const headers = { Authorization: 'Bearer ${SECOND_SECRET}', 'X-Team': canary() };
    const made = await t.ok('createMcpServer', { ...key, url: publicUrl, env, headers });
    t.same('env_keys', made.env_keys, ['LITERAL', 'WHOLE']);
    t.same('headers_keys', made.headers_keys, ['Authorization', 'X-Team']);
    const references = { env_refs: { WHOLE: 'FIRST_SECRET' }, headers_refs: { Authorization: 'SECOND_SECRET' } };
    t.has('the new server', made, references);
    t.has('the listed server', await stored(t, key), references);
  }),

  writing('orchestration.references.every-one', 'two references in a value, and a bare dollar', async (t) => {
    const key = await freeKey(t);
    await addSecrets(t, key.orchestration_id);
    await refusedOnWrite(t, 'unknown_secret_reference', inBothMaps(['${FIRST_SECRET}:${ABSENT}']));
    await refusedOnWrite(t, 'invalid_secret_reference', inBothMaps(['${FIRST_SECRET}:${', '${lower}']));
    const env = { PAIR: '${SECOND_SECRET}:${FIRST_SECRET}', BARE: '$ABSENT' };
    const made = await t.ok('createMcpServer', { ...key, command: 'echo $HOME', env });
    t.equal('env_refs', made.env_refs, { PAIR: 'SECOND_SECRET' });
  }),

  writing('orchestration.references.only-written', 'an update after the secret was removed', async (t) => {
    const orchestration_id = await newOrchestration(t);
    await addSecrets(t, orchestration_id);
    const key = await newServer(t, { orchestration_id, env: { KEY: '${FIRST_SECRET}' } });
    await t.setUp('updateSecrets', { orchestration_id, remove: ['FIRST_SECRET'] });
    const changed = await t.ok('updateMcpServer', { ...key, headers: { 'X-Key': '${SECOND_SECRET}' } });
    t.equal('env_refs', changed.env_refs, { KEY: 'FIRST_SECRET' });
  }),
];
