import { inspect } from 'node:util';
import escapeHtml from 'escape-html';
import { expect, test } from 'vitest';
import { brainbaseOn, orchestration_id } from '../test/support/brainbase.ts';
import { failureOf, json } from '../test/support/stub.ts';
import { checkResponses } from '../validate/index.ts';

const secret = 'canary/+é"<&>?~canary';
const server = { orchestration_id, name: 'a' };
const base64 = (text: string, encoding = 'base64') => Buffer.from(text).toString(encoding);

/** All that the error and `onRetry` show of an answer. */
async function shownOf(body: unknown, fields: object, options = {}) {
  const retries = [];
  const { client } = await brainbaseOn([json(500, body)], { onRetry: (event) => retries.push(event), ...options });
  const error = await failureOf(client.updateMcpServer({ ...server, ...fields }));
  expect(retries).toHaveLength(2);
  return inspect([error, retries], { depth: null });
}

test.each<[string, (text: string) => string]>([
  ['plain', (text) => text],
  ['percent-encoded', encodeURIComponent],
  ['partly percent-encoded', encodeURI],
  ['percent-encoded twice', (text) => encodeURIComponent(encodeURIComponent(text))],
  ['in lower-case escapes', (text) => encodeURIComponent(text).toLowerCase()],
  ['as HTML', escapeHtml],
  ['as ASCII JSON', (text) => JSON.stringify(text).replace('é', '\\u00e9').replace('/', '\\/')],
  ['in base64', base64],
  ['in base64 after a user', (text) => base64(`u:${text}!`)],
  ['in base64url', (text) => base64(`user${text}`, 'base64url')],
  ['in hex', (text) => base64(text, 'hex')],
])("a header's token without its scheme is masked %s, as a value and as a key", async (_, encode) => {
  const echo = encode(secret);
  const body = { detail: `refused ${echo} here`, seen: { [echo]: true } };
  for (const shown of [
    await shownOf(body, { headers: { Authorization: `Bearer ${secret}` } }),
    await shownOf(body, {}, { headers: { 'proxy-authorization': `Basic ${secret}` } }),
  ]) {
    expect(shown).toMatch(/refused \S*\[redacted]\S* here/);
    expect(shown).not.toContain('canary');
    expect(shown).not.toContain(echo.slice(8, 20));
  }
});

test.each([
  [{ detail: 'a=open+canary%21' }, { env: { A: 'open canary!' } }, 'canary'],
  [{ detail: 'no session canary' }, { headers: { Cookie: 'theme=dark; sid=canary' } }, 'canary'],
  [{ detail: 'password canary failed' }, { env: { DSN: 'postgres://u:canary@h/db' } }, 'canary'],
  [{ detail: 'no key canary-key' }, { env: { URL: 'https://h/?a=1&key=canary-key' } }, 'canary'],
  [{ detail: 'no user u:canary' }, { headers: { Authorization: `Basic ${base64('u:canary')}` } }, 'canary'],
  [{ detail: 'line 2: canary-line' }, { env: { PEM: 'BEGIN\r\ncanary-line\r\nEND' } }, 'canary'],
  [{ input: 73914628 }, { env: { PIN: '73914628' } }, '73914628'],
])('the echo %j is masked', async (body, fields, hidden) => {
  expect(await shownOf(body, fields)).not.toContain(hidden);
});

test("a value that is also a key of the envelope does not hide the error's code", async () => {
  const { client } = await brainbaseOn([json(400, { detail: { code: 'invalid_value', message: '100%25 wrong' } })]);
  const error = await failureOf(client.updateMcpServer({ ...server, env: { A: 'code', B: 'tail' } }));
  expect(error.message).toBe('updateMcpServer answered 400 invalid_value: 100%25 wrong');
});

test('drift shows no part of a long secret that comes back as a key', async () => {
  const long = `canary/${'x'.repeat(80)}`;
  const { client } = await brainbaseOn([json(200, { enabled: true, servers: [], [long]: 1 })], {
    token: long,
    validate: checkResponses(),
  });
  const error = await failureOf(client.listMcpServers({ orchestration_id }));
  expect(error.drift).toEqual([{ field: '[redacted]', message: 'is not in the spec' }]);
});
