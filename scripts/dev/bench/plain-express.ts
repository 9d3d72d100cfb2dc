// The program that `launchPlainExpress` runs: Express with our server's options, and no auth, validation, store or log.
import { readFileSync } from 'node:fs';
import express from 'express';
import type { HttpMethod } from '../../../openapi/lib/document.ts';
import { serverFor } from '../../../server/node/express/server.ts';

export interface FixedAnswer {
  method: string;
  path: string;
  body: unknown;
}

const [port, answersFile = ''] = process.argv.slice(2);
const answers: FixedAnswer[] = JSON.parse(readFileSync(answersFile, 'utf8'));

const app = express().disable('x-powered-by').disable('etag').use(express.json());
for (const { method, path, body } of answers) {
  app[method.toLowerCase() as HttpMethod](path, (_request, response) => void response.json(body));
}
serverFor(app).listen(Number(port), '127.0.0.1');
