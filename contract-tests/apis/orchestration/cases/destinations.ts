import type { Case } from '../../../engine/suite/case.ts';
import { inGroup, inWorkspace, type Script } from '../builders.ts';
import { freeKey, refusedOnWrite } from '../fixtures.ts';

// These addresses are only text in a request body. The suite never connects to one, and the servers are disabled.

function urlsRefused(urls: string[]): Script {
  return (t) =>
    refusedOnWrite(
      t,
      'invalid_destination',
      urls.map((url) => ({ url })),
    );
}

function hostsRefused(hosts: string[]): Script {
  return urlsRefused(hosts.map((host) => `https://${host}/mcp`));
}

const form = 'orchestration.destination.url-form';
const publicOnly = 'orchestration.destination.public-only';
const disguises = 'orchestration.destination.disguises';

export const destinationCases: Case[] = [
  inWorkspace(form, 'another scheme', urlsRefused(['http://example.com/mcp', 'ftp://example.com', 'example.com'])),
  inWorkspace(form, 'userinfo', urlsRefused(['https://user:pass@example.com/', 'https://user@example.com/'])),
  inWorkspace(form, 'dot segments', urlsRefused(['https://example.com/a/../b', 'https://example.com/./b'])),
  inWorkspace(
    form,
    'dot segments, escaped or last',
    urlsRefused(['https://example.com/%2e%2e/mcp', 'https://example.com/a/..']),
  ),
  inWorkspace(form, 'a fragment', urlsRefused(['https://example.com/mcp#part'])),

  inWorkspace(publicOnly, 'loopback', hostsRefused(['127.0.0.1', '127.8.9.10:8443', '[::1]', 'localhost'])),
  inWorkspace(
    publicOnly,
    'private',
    hostsRefused(['10.0.0.1', '172.16.0.1', '172.31.255.254', '192.168.1.1', '[fd00::1]']),
  ),
  inWorkspace(publicOnly, 'IPv4 inside IPv6', hostsRefused(['[::ffff:127.0.0.1]', '[::ffff:a00:1]'])),
  inWorkspace(publicOnly, 'link-local', hostsRefused(['169.254.10.10', '[fe80::1]'])),
  inWorkspace(publicOnly, 'reserved', hostsRefused(['0.0.0.0', '240.0.0.1', '[::]'])),

  inWorkspace(
    disguises,
    'other spellings of an address',
    hostsRefused(['2130706433', '0x7f000001', '0177.0.0.1', '127.1', '127.0.0.1.']),
  ),
  inWorkspace(
    disguises,
    'other ranges that are not global unicast',
    hostsRefused([
      '100.64.0.1',
      '192.0.2.1',
      '198.18.0.1',
      '224.0.0.1',
      '255.255.255.255',
      '[ff02::1]',
      '[2001:db8::1]',
    ]),
  ),
  inWorkspace(
    disguises,
    'internal names',
    hostsRefused([
      'db.internal',
      'LOCALHOST',
      'localhost.',
      'app.localhost',
      'printer.local',
      'router.home.arpa',
      'intranet',
    ]),
  ),
  inWorkspace(
    disguises,
    'what a URL parser hides',
    urlsRefused(['https://example.com\\mcp', 'https://example.com/mcp#', 'https://@example.com/']),
  ),

  inGroup('orchestration.destination.no-look-up', 'URLs that only look suspect', async (t) => {
    const urls = [
      'https://no-such-host.example.com:8443/mcp?next=../a',
      'https://localhost.example.com/v1.2/..well/a@b',
      'https://172.32.0.1/mcp',
      'https://[2606:4700::1111]/mcp',
    ];
    for (const url of urls)
      t.has('the new server', await t.ok('createMcpServer', { ...(await freeKey(t)), url }), { url });
  }),
];
