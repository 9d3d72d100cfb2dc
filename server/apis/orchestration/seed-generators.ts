import type { SeedSchemas } from '../../core/seed-source.ts';
import { capitalized, nameParts, nth } from '../../core/seed-words.ts';
import type { Schemas } from './types.ts';

const areas = 'billing support sales legal security research hiring shipping marketing payroll design'.split(' ');
const roles = 'analyst reviewer writer planner dispatcher auditor assistant'.split(' ');
const units = 'desk pipeline crew queue workflow'.split(' ');
const systems = 'wiki tickets search calendar files mail database chat metrics'.split(' ');

export function generateAgent(index: number): SeedSchemas['SeedAgent'] {
  const area = nth(areas, index);
  return {
    title: capitalized(nameParts(index, areas, roles).join(' ')),
    instructions: `You are the ${nth(roles, index)} of the ${area} team. Ask a person when you are not sure.`,
    runtime_kind: index % 4 === 3 ? 'codex' : 'claude_code',
    metadata: { team: area },
  };
}

export function generateOrchestration(index: number): SeedSchemas['SeedOrchestration'] {
  const area = nth(areas, index);
  return {
    name: capitalized(nameParts(index, areas, units).join(' ')),
    description: `Handles the ${area} team's requests`,
    metadata: { team: area },
  };
}

/** Mostly remote, with some that are local and some that are off. */
export function generateServer(index: number): Schemas['McpServerCreate'] {
  const name = nameParts(index, areas, systems).join('-');
  const transport =
    index % 4 === 3 ? { command: `./bin/${name}`, args: ['--stdio'] } : { url: `https://mcp.example.com/${name}` };
  return { name, ...transport, is_enabled: index % 7 !== 6 };
}
