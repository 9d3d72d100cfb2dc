import fc from 'fast-check';
import { expect, test } from 'vitest';
import { destinationProblem } from './rules/destination.ts';

// These URLs are only ever judged as text.

test.each([
  'https://example.com',
  'HTTPS://Mcp.Example.COM.:8443/a/b..c/.d?next=../x&mail=a@b',
  'https://8.8.8.8/',
  'https://[2606:4700:4700::1111]/mcp',
  'https://bücher.example.com/',
  'https://localhost.example.com/',
])('%s is allowed', (url) => {
  expect(destinationProblem(url)).toBeUndefined();
});

test('a host with an umlaut is still allowed once the engine has optimised the check', () => {
  const problems = new Set(Array.from({ length: 30_000 }, () => destinationProblem('https://bücher.example.com/')));
  expect([...problems]).toEqual([undefined]);
});

const refused = {
  https: ['http://example.com', 'wss://example.com', 'example.com', 'https:example.com', 'https:/example.com'],
  host: ['https://', 'https:///example.com'],
  userinfo: ['https://a:b@example.com', 'https://@example.com', 'https://example.com@example.org'],
  fragment: ['https://example.com/#a', 'https://example.com#'],
  'dot segments': ['/a/../b', '/.', '/%2E%2e/b', '/a/.%2e?x'].map((path) => `https://example.com${path}`),
  backslashes: [
    'https://example.com\\..\\a',
    ' https://example.com',
    'https://exa\tmple.com',
    'https://example.com/\n',
  ],
  valid: ['https://example.com:99999', 'https://[::1', 'https://1.2.3.4.5'],
  reserved: [
    ...[
      'localhost',
      'LOCALHOST.',
      'localhost..',
      'a.localhost',
      'printer.local',
      'db.internal',
      'home.arpa',
      'intranet',
    ],
    ...['127.0.0.1', '127.1', '2130706433', '0x7f.1', '0177.0.0.1', '127.0.0.1.', '127.0.0.1..', '１２７.0.0.1', '0'],
    ...['%31%32%37.0.0.1', '10.0.0.1', '172.16.0.1', '192.168.0.1', '169.254.0.1', '100.64.0.1', '192.0.2.1'],
    ...[
      '198.18.0.1',
      '224.0.0.1',
      '240.0.0.1',
      '255.255.255.255',
      '[::]',
      '[::1]',
      '[::ffff:127.0.0.1]',
      '[::10.0.0.1]',
    ],
    ...['[fe80::1]', '[fc00::1]', '[fec0::1]', '[ff02::1]', '[64:ff9b::a00:1]', '[2002:a00:1::]', '[2001:db8::1]'],
  ].map((host) => `https://${host}/mcp`),
};

test.each(Object.entries(refused).flatMap(([reason, urls]) => urls.map((url) => [url, reason])))(
  '%j is refused: %s',
  (url, reason) => {
    expect(destinationProblem(url)).toContain(reason);
  },
);

test('no spelling of a private address passes', () => {
  const privateAddress = fc.oneof(
    ...[
      [0x0a000000, 24],
      [0x7f000000, 24],
      [0xa9fe0000, 16],
      [0xac100000, 20],
      [0xc0a80000, 16],
    ].map(([base, bits]) => fc.nat(2 ** bits - 1).map((offset) => base + offset)),
  );
  fc.assert(
    fc.property(privateAddress, (address) => {
      const bytes = [24, 16, 8, 0].map((shift) => (address >>> shift) & 255);
      const hosts = [
        String(address),
        `0x${address.toString(16)}`,
        bytes.map((byte) => `0${byte.toString(8)}`).join('.'),
        `${bytes[0]}.${address % 2 ** 24}`,
        `[::ffff:${bytes.join('.')}]`,
      ];
      for (const host of hosts) expect(destinationProblem(`https://${host}/`)).toContain('reserved');
    }),
    { seed: 1 },
  );
});
