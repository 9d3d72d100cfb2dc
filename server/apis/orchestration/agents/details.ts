import { detailsReader, type Metadata } from '../rules/details.ts';

export interface AgentDetails {
  description: string | null;
  instructions: string | null;
  entrypoint: string | null;
  machine_kind: string | null;
  machine_size: string | null;
  default_model: string | null;
  shared_folder_enabled: boolean;
  skills: { source: string }[];
  metadata: Metadata;
  /** The keys of the agent's rows in `agent_secrets`, so that a list need not read that table. */
  secret_keys: string[];
}

const unset: AgentDetails = {
  description: null,
  instructions: null,
  entrypoint: null,
  machine_kind: null,
  machine_size: null,
  default_model: null,
  shared_folder_enabled: false,
  skills: [],
  metadata: {},
  secret_keys: [],
};

export const agentDetailsOf = detailsReader(unset);
