import type { Metadata } from '../rules/details.ts';
import type { OrchestrationRow } from '../tables.ts';
import type { Graph } from './graph.ts';

export interface OrchestrationDetails extends Graph {
  icon: string | null;
  icon_color: string | null;
  credit_limit: number | null;
  metadata: Metadata;
}

const unset: OrchestrationDetails = {
  icon: null,
  icon_color: null,
  credit_limit: null,
  metadata: {},
  edges: [],
  triggers: [],
};

export function orchestrationDetailsOf({ details }: OrchestrationRow): OrchestrationDetails {
  const stored = { ...unset, ...JSON.parse(details) };
  return { ...stored, metadata: stored.metadata ?? {} };
}
