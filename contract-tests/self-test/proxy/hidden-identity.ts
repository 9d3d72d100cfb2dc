import { answers } from './behaviours.ts';
import type { Change } from './proxy.ts';

/** Makes the reference server count as someone else's, with no sandbox. */
export const hiddenIdentity: Change = { on: '/health|/sandbox/.*', behaviour: answers(404, { detail: 'Not Found' }) };
