import { detailsReader, type Metadata } from '../rules/details.ts';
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

export const orchestrationDetailsOf = detailsReader(unset);
