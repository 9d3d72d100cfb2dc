import { type Case, type Script, writing } from '../../runner/case.ts';
import { freeKey, refusedOnWrite } from './fixtures.ts';

// These addresses are only text in a request body. The suite never connects to one.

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
  writing(
    form,
    'another scheme',
    urlsRefused(['http://mcp.example.com/mcp', 'ftp://mcp.example.com', 'mcp.example.com']),
  ),
  writing(form, 'userinfo', urlsRefused(['https://user:pass@mcp.example.com/', 'https://user@mcp.example.com/'])),
  writing(form, 'dot segments', urlsRefused(['https://mcp.example.com/a/../b', 'https://mcp.example.com/./b'])),
  writing(form, 'a fragment', urlsRefused(['https://mcp.example.com/mcp#part'])),

  writing(publicOnly, 'loopback', hostsRefused(['127.0.0.1', '127.8.9.10:8443', '[::1]', 'localhost'])),
  writing(
    publicOnly,
    'private',
    hostsRefused(['10.0.0.1', '172.16.0.1', '172.31.255.254', '192.168.1.1', '[fd00::1]']),
  ),
  writing(publicOnly, 'link-local', hostsRefused(['169.254.10.10', '[fe80::1]'])),
  writing(publicOnly, 'reserved and internal', hostsRefused(['0.0.0.0', '240.0.0.1', '[::]', 'db.internal'])),

  writing(
    disguises,
    'other spellings of an address',
    hostsRefused([
      '2130706433',
      '0x7f000001',
      '0177.0.0.1',
      '127.1',
      '127.0.0.1.',
      '[::ffff:127.0.0.1]',
      '[::ffff:a00:1]',
    ]),
  ),
  writing(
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
  writing(
    disguises,
    'other internal names',
    hostsRefused(['LOCALHOST', 'localhost.', 'app.localhost', 'printer.local', 'router.home.arpa', 'intranet']),
  ),
  writing(
    disguises,
    'what a URL parser hides',
    urlsRefused([
      'https://mcp.example.com/%2e%2e/mcp',
      'https://mcp.example.com/a/..',
      'https://mcp.example.com\\mcp',
      'https://mcp.example.com/mcp#',
      'https://@mcp.example.com/',
    ]),
  ),

  writing('orchestration.destination.no-look-up', 'URLs that only look suspect', async (t) => {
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
