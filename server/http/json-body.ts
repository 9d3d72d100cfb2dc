import { isUtf8 } from 'node:buffer';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { HttpError, invalidField, isRefusal } from './errors.ts';
import { checkJsonShape, checkWellFormed } from './json-limits.ts';

const notJson = (): HttpError => new HttpError(415, 'Content-Type must be application/json');

function hasBody({ headers }: Request): boolean {
  return headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0;
}

function verify(_request: unknown, _response: unknown, bytes: Buffer, charset: string): void {
  if (charset !== 'utf-8') throw new HttpError(415, 'The charset must be utf-8');
  if (!isUtf8(bytes)) throw invalidField('body', 'is not valid UTF-8', 'encoding');
  checkJsonShape(bytes);
}

// The parser's own messages quote the body.
function translateParserError(error: unknown, megabytes: number): unknown {
  if (isRefusal(error)) return error;
  const { status } = Object(error);
  if (status === 413) return new HttpError(413, `Request body is larger than ${megabytes} MB`);
  if (status === 415) return new HttpError(415, 'The charset or the content encoding is not supported');
  return status === 400 ? invalidField('body', 'is not valid JSON', 'syntax') : error;
}

export type BodyReader = (request: Request, response: Response) => Promise<void>;

/** Reads a JSON body into `request.body`, which stays undefined when none was sent. */
export function jsonBodyReader(megabytes: number): BodyReader {
  const parse: RequestHandler = express.json({ limit: megabytes * 2 ** 20, strict: false, verify });
  return async (request, response) => {
    if (!hasBody(request)) return;
    if (!request.is('application/json')) throw notJson();
    const error = await new Promise((done) => parse(request, response, done));
    if (error) throw translateParserError(error, megabytes);
    checkWellFormed(request.body);
  };
}
