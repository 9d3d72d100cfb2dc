import { expect, test } from 'vitest';
import { SentSecrets } from './sent-secrets.ts';

const keyOf = (number) => `k${String(number).padStart(15, '0')}`;

test('past the limit of keys, the earlier secrets are still followed, and no open key passes for a leak', () => {
  const secrets = new SentSecrets(10);
  const send = (body) => secrets.remember({ url: '', body: JSON.stringify(body) }, ['env']);
  const [leaked, opened, late] = [100, 200, 300].map(keyOf);
  send({ env: { A: leaked, B: opened } });
  secrets.shownIn(Array.from({ length: 10 }, (_, index) => keyOf(index)).join(' '), {});
  send({ args: [opened, late], env: { C: late } });
  expect([leaked, opened, late].map((key) => secrets.shownIn(key, {}))).toEqual([['env'], [], []]);
});

test('a key is found after a run of millions of letters and digits', () => {
  const secrets = new SentSecrets();
  secrets.remember({ url: '', body: JSON.stringify({ env: { A: keyOf(1) } }) }, ['env']);
  expect(secrets.shownIn(`\${${'a1'.repeat(4_000_000)}\\n${keyOf(1)}`, {})).toEqual(['env']);
});
