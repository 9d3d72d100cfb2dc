import { BlockList, isIPv4 } from 'node:net';

function subnets(family: 'ipv4' | 'ipv6', ranges: string[]): BlockList {
  const list = new BlockList();
  for (const range of ranges) {
    const [network = '', prefix] = range.split('/');
    list.addSubnet(network, Number(prefix), family);
  }
  return list;
}

const reservedV4 = subnets('ipv4', [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.0.2.0/24',
  '192.88.99.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/3',
]);
const globalV6 = subnets('ipv6', ['2000::/3']);
const reservedV6 = subnets('ipv6', ['2001::/23', '2001:db8::/32', '2002::/16', '3fff::/20']);
const localSuffix = /\.(localhost|localdomain|local|internal|home\.arpa)$/;

function isPublicHost(hostname: string): boolean {
  if (hostname.startsWith('[')) {
    const address = hostname.slice(1, -1);
    return globalV6.check(address, 'ipv6') && !reservedV6.check(address, 'ipv6');
  }
  if (isIPv4(hostname)) return !reservedV4.check(hostname, 'ipv4');
  const labels = hostname.replace(/\.$/, '').split('.');
  return labels.length > 1 && !labels.includes('') && !localSuffix.test(labels.join('.'));
}

/** Says what is wrong with a URL, judging by its text alone. */
export function destinationFault(url: string): string | undefined {
  if (/[\s\\\p{Cc}]/u.test(url) || !URL.parse(url)) return 'is not a well-formed URL';
  // The URL parser drops dot segments and empty userinfo, so those are looked for in the raw text.
  const [, authority, path = ''] = /^https:\/\/([^/?#]+)([^?#]*)/i.exec(url) ?? [];
  if (authority === undefined) return 'must begin with https:// and a host';
  if (authority.includes('@')) return 'must not carry credentials';
  if (url.includes('#')) return 'must not have a fragment';
  if (/\/(\.|%2e){1,2}(\/|$)/i.test(path)) return 'must not have . or .. in its path';
  return isPublicHost(new URL(url).hostname) ? undefined : 'must point to a public host';
}
