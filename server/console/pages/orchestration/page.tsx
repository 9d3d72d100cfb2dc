import type { VNode } from 'preact';
import type { OrchestrationClient } from '../../../../sdk/index.ts';
import { useLoading } from '../../hooks.ts';
import { Notice, PageTitle } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { readOrchestration } from './data.ts';
import { Members } from './members.tsx';
import { Secrets } from './secrets.tsx';
import { Servers } from './servers.tsx';

export function OrchestrationPage({ client, id }: { client: OrchestrationClient; id: string }): VNode {
  const loading = useLoading(() => readOrchestration(client, id));
  return (
    <Loaded from={loading}>
      {(data) => {
        const section = { ...data, client, orchestration_id: id, save: loading.save };
        return (
          <>
            <PageTitle title={data.orchestration.name}>Members receive a change on their next manifest pull.</PageTitle>
            {!data.enabled && <Notice tone="warn">Orchestration MCP servers are turned off on this deployment.</Notice>}
            <Servers {...section} />
            <Secrets {...section} />
            <Members {...section} />
          </>
        );
      }}
    </Loaded>
  );
}
