import ipaddr from 'ipaddr.js';
import { urlProblem } from '../../../../sdk/orchestration/rules/server-fields.ts';

const internalSuffixes = ['.localhost', '.local', '.internal', '.home.arpa'];
const allocatedIpv6 = ipaddr.IPv6.parseCIDR('2000::/3');

function isGlobalUnicast(address: string): boolean {
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed instanceof ipaddr.IPv4 || parsed.match(allocatedIpv6));
}

/** A URL's host as a resolver takes it: every spelling of an address in one form, no brackets, no final dot. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, '');
}

/** Whether the operator's list names this host, this address, or a range that holds it. */
function isListed(host: string, allowList: string[]): boolean {
  const address = ipaddr.isValid(host) ? ipaddr.parse(host) : undefined;
  return allowList.some((entry) => {
    if (!address || !ipaddr.isValidCIDR(entry)) return entry === host;
    const range = ipaddr.parseCIDR(entry);
    return range[0].kind() === address.kind() && address.match(range);
  });
}

/** Whether a connection may be made to an address that a host has resolved to. */
export function mayConnect(host: string, address: string, allowList: string[]): boolean {
  return isGlobalUnicast(address) || isListed(host, allowList) || isListed(ipaddr.parse(address).toString(), allowList);
}

function isPublicHost(host: string): boolean {
  if (ipaddr.isValid(host)) return isGlobalUnicast(host);
  const labels = host.split('.');
  return labels.length > 1 && !labels.includes('') && !internalSuffixes.some((suffix) => `.${host}`.endsWith(suffix));
}

/** Why a URL is not an allowed destination, if it is not. It looks nothing up. */
export function destinationProblem(url: string, allowList: string[] = []): string | undefined {
  const problem = urlProblem(url);
  if (problem) return problem;
  const host = hostOf(new URL(url));
  return isPublicHost(host) || isListed(host, allowList)
    ? undefined
    : 'must not point to a loopback, private, link-local or reserved destination';
}
