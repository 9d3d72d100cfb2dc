import type { Liberty } from '../engine/proxy/liberty.ts';
import { brainfishLiberties } from './brainfish/liberties/index.ts';
import { mcpLiberties } from './mcp/liberties/index.ts';
import { orchestrationLiberties } from './orchestration/liberties/index.ts';

/** By the name of the API. */
export const liberties: Record<string, Liberty[]> = {
  orchestration: orchestrationLiberties,
  brainfish: brainfishLiberties,
  mcp: mcpLiberties,
};
