// Stands in for your own dev server.
import express from 'express';

const server = express()
  .use(express.static(import.meta.dirname))
  .listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
