// The program that `launchPlainExpress` runs: Express with our server's options, and no auth, validation, store or log.
import { readFileSync } from 'node:fs';
import express from 'express';
import { serverFor } from '../../../server/node/express/server.ts';
import type { Recording } from './servers.ts';

const [port, file = ''] = process.argv.slice(2);
const recordings: Recording[] = JSON.parse(readFileSync(file, 'utf8'));

const app = express().disable('x-powered-by').disable('etag').use(express.json());
for (const { operation, path, answer } of recordings) {
  // Like any server, it has its data as values, and writes them out for each request.
  const data = answer.contentType.startsWith('application/json') ? JSON.parse(answer.text) : answer.text;
  app[operation.method](path, (_request, response) => void response.status(answer.status).send(data));
}
serverFor(app).listen(Number(port), '127.0.0.1');
