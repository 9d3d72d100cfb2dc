import { setTimeout } from 'node:timers/promises';
import type { RequestHandler, Response } from 'express';
import { type Connection, Exchange } from '../../core/exchange.ts';
import { type Log, logWhenEnded } from '../../core/log.ts';

declare global {
  namespace Express {
    interface Locals {
      exchange: Exchange;
    }
  }
}

// Long enough for a client to read a stream's first events.
const beforeCutMs = 50;

export function dropConnection(response: Response): Response {
  if (response.headersSent) return response.destroy();
  // A browser silently repeats a request whose reused connection closes with no byte at all.
  if (response.socket?.writable !== false) response.socket?.end('HT', () => response.destroy());
  return response;
}

function connectionOf(response: Response): Connection {
  return {
    getHeader: (name) => response.getHeader(name)?.toString(),
    setHeader: (name, value) => void response.setHeader(name, value),
    removeHeader: (name) => response.removeHeader(name),
    drop: () => void dropConnection(response),
    loseAnswer: () => {
      response.end = () => {
        if (!response.headersSent) return dropConnection(response);
        setTimeout(beforeCutMs).then(() => dropConnection(response));
        return response;
      };
    },
  };
}

/** Gives each request its `Exchange`, and logs it when it ends. */
export function openExchanges(log: Log): RequestHandler {
  return (request, response, next) => {
    const { method, originalUrl: target, path, headers } = request;
    const exchange = new Exchange({ method, target, path, headers }, connectionOf(response));
    response.locals.exchange = exchange;
    logWhenEnded(log, exchange);
    response.once('close', () => {
      exchange.route = request.route?.path;
      exchange.end(response.headersSent ? response.statusCode : null);
    });
    next();
  };
}
