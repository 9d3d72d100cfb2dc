import type { Schema } from '../../../openapi/lib/document.ts';

// Short ways to write down what a vendor promises. An object may always have further fields.

export const anything: Schema = {};
export const text: Schema = { type: 'string' };
export const flag: Schema = { type: 'boolean' };
export const integer: Schema = { type: 'integer' };

export function listOf(items: Schema): Schema {
  return { type: 'array', items };
}

export function orNull(schema: Schema): Schema {
  return { ...schema, type: [schema.type ?? [], 'null'].flat() };
}

export function objectWith(required: Record<string, Schema>, optional: Record<string, Schema> = {}): Schema {
  return { type: 'object', required: Object.keys(required), properties: { ...optional, ...required } };
}
