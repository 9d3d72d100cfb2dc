// Stands in for your own dev server.
import express from 'express';

express()
  .use(express.static(import.meta.dirname))
  .listen(process.env.APP_PORT, '127.0.0.1');
