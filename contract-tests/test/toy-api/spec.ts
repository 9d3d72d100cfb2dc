import { objectWith, text } from '../../engine/checks/shapes.ts';

const json = (schema: object, examples: object) => ({
  description: '',
  content: { 'application/json': { schema, examples } },
});
const failure = (fault: string) => json(objectWith({ fault: text }), { [fault]: { value: { fault } } });

const getKite = {
  operationId: 'getKite',
  'x-origin': 'vendor',
  security: [{ licence: [] }],
  parameters: [{ name: 'colour', in: 'path', required: true, schema: text, example: 'red' }],
  responses: {
    200: json(objectWith({ colour: text }), { kite: { value: { colour: 'red' } } }),
    401: failure('who_are_you'),
    404: failure('no_such_kite'),
  },
};

export const spec = {
  openapi: '3.1.0',
  info: { title: 'Kites', version: '1' },
  'x-max-body-bytes': 1000,
  paths: { '/kites/{colour}': { get: getKite } },
  components: { schemas: {}, securitySchemes: { licence: { type: 'http', scheme: 'bearer' } } },
};
