import type { Liberty } from '../proxy/liberty.ts';
import { brainfishLiberties } from './brainfish/index.ts';
import { mcpLiberties } from './mcp/index.ts';
import { orchestrationLiberties } from './orchestration/index.ts';

/** By the name of the API. */
export const liberties: Record<string, Liberty[]> = {
  orchestration: orchestrationLiberties,
  brainfish: brainfishLiberties,
  mcp: mcpLiberties,
};
