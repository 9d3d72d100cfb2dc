import type { RequestHandler } from 'express';

/** Keeps every response out of caches, and answers every request in full. */
export const forbidCaching: RequestHandler = (request, response, next) => {
  response.setHeader('Cache-Control', 'no-store');
  // Express would answer these with 304. An ETag here is a revision for If-Match, and does not cover the body.
  delete request.headers['if-none-match'];
  delete request.headers['if-modified-since'];
  next();
};
