import type { components } from '../../../sdk/generated/sandbox/schema.ts';

export type Schemas = components['schemas'];
