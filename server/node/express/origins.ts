import cors from 'cors';
import type { Request, RequestHandler } from 'express';
import ipaddr from 'ipaddr.js';
import { parseUrl } from '../../../sdk/core/url.ts';
import { HttpError } from '../../core/basics/errors.ts';

export interface Exposure {
  host: string;
  /** The URL at which others reach the server, when it is behind a proxy. */
  publicUrl?: string | undefined;
  /** Origins whose pages may call the server, besides its own and loopback ones. */
  corsOrigins?: string[] | undefined;
}

export function isLoopback(hostname: string): boolean {
  const bare = hostname.replace(/^\[|\]$|\.$/g, '').toLowerCase();
  if (bare === 'localhost' || bare.endsWith('.localhost')) return true;
  return ipaddr.isValid(bare) && ipaddr.process(bare).range() === 'loopback';
}

/** The server's own URL: `--public-url`, or else the one by which this request came. */
export function ownUrl(publicUrl: string | undefined, request: Request): string {
  if (publicUrl) return publicUrl;
  const url = `http://${request.headers.host}`;
  if (!/^http:\/\/[\w.:[\]-]+$/.test(url) || !parseUrl(url)) throw new HttpError(400, 'The Host header is not valid');
  return new URL(url).origin;
}

const exposedHeaders = [
  'Date',
  'ETag',
  'Retry-After',
  'WWW-Authenticate',
  'X-RateLimit-Limit',
  'X-RateLimit-Remaining',
  'X-RateLimit-Reset',
  'X-Request-Id',
];

/** Keeps other sites' pages out, DNS rebinding included, and answers CORS for the pages that are let in. */
export function guardOrigins({ host, publicUrl, corsOrigins = [] }: Exposure): RequestHandler {
  const published = publicUrl ? new URL(publicUrl) : undefined;
  const onLoopback = isLoopback(host);
  const answerCors = cors({ origin: true, credentials: true, exposedHeaders, maxAge: 600 });

  const isOwnHost = (hostname = ''): boolean =>
    !onLoopback || hostname === host || isLoopback(hostname) || hostname.toLowerCase() === published?.hostname;
  const isWelcome = (origin: string, hostHeader: string | undefined): boolean => {
    if (corsOrigins.includes(origin) || origin === published?.origin) return true;
    const url = parseUrl(origin);
    return url !== undefined && (isLoopback(url.hostname) || url.host === hostHeader);
  };

  return (request, response, next) => {
    const { origin, host: hostHeader } = request.headers;
    if (!isOwnHost(request.hostname)) {
      throw new HttpError(403, 'This server does not answer to that Host. Name it with --public-url.');
    }
    if (origin === undefined) return next();
    if (!isWelcome(origin, hostHeader)) {
      throw new HttpError(403, 'Pages from that Origin are not allowed. Name it with --cors-origin.');
    }
    // Chrome asks this before it lets a public page call a private address.
    if (request.headers['access-control-request-private-network']) {
      response.setHeader('Access-Control-Allow-Private-Network', 'true');
    }
    answerCors(request, response, next);
  };
}
