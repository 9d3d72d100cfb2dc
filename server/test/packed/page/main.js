import { createSandbox } from 'brainkit-sandbox';

createSandbox().then(async ({ brainfish }) => {
  const { data } = await brainfish.searchDocuments({ query: 'invoices' });
  document.querySelector('output').textContent = data[0].title;
});
