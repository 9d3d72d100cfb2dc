import createFetchClient from 'openapi-fetch';
import type { paths } from '../../../sdk/generated/orchestration/schema.ts';
import { createOrchestrationClient } from '../../../sdk/index.ts';
import { type Finding, interleaved, millisecondsOf, ratio, sized, timings } from './measure.ts';
import { sample } from './samples.ts';
import { credentials, demoId, launchKit, launchPlainExpress, record } from './servers.ts';

export async function sdk(): Promise<Finding[]> {
  await using kit = await launchKit();
  // The fastest server at hand, so that the client's share is as large as it can be.
  await using server = await launchPlainExpress([await record(kit, sample('listMcpServers'))]);
  const path = { orchestration_id: demoId(101) };
  const client = createOrchestrationClient({ baseUrl: server.url, token: 'bbpat_demo_publish' });
  const bare = createFetchClient<paths>({ baseUrl: server.url, headers: { authorization: credentials.authorization } });
  const calls = sized(1000);
  const rate = (step: () => Promise<unknown>) => async (): Promise<number> =>
    (calls * 1000) / (await millisecondsOf(() => timings(calls, step)));
  const rates = await interleaved(11, {
    sdk: rate(() => client.listMcpServers(path)),
    bare: rate(() => bare.GET('/v2/orchestrations/{orchestration_id}/mcp-servers', { params: { path } })),
  });
  return [
    ratio('SDK calls per second, against bare openapi-fetch', [rates.sdk, rates.bare], 'a second', 'at least', 0.85),
  ];
}
