import { createBrainfishClient, type Sandbox, sweepFaults } from 'brainkit-sandbox';
import { demoId, orchestration_id } from '../../../server/test/support/servers.ts';
import { type Finding, isSmokeRun, millisecondsOf, under, withoutTarget } from './measure.ts';

/** Ten different calls, so that the sweep leaves none out. Five are writes. */
async function tenCalls({ brainfish, brainbase }: Pick<Sandbox, 'brainfish' | 'brainbase'>): Promise<void> {
  await brainfish.listCollections({});
  if (isSmokeRun) return;
  const { data: collection } = await brainfish.createCollection({ name: 'Release notes' });
  const { data: document } = await brainfish.createDocument({ collectionId: collection.id, title: 'June' });
  await brainfish.updateDocument({ id: document.id, text: 'Dark mode is here.', publish: true });
  await brainfish.getDocument({ id: document.id });
  await brainfish.searchDocuments({ query: 'dark mode' });
  await brainfish.listDocuments({ collectionId: collection.id });
  await brainfish.deleteDocument({ id: demoId(601) });
  await brainbase.listMcpServers({ orchestration_id });
  await brainbase.createMcpServer({ orchestration_id, name: 'files', command: 'files-mcp' });
}

async function measure(
  job: (sandbox: Sandbox) => Promise<void>,
): Promise<{ seconds: number; cpu: number; runs: number }> {
  const before = process.cpuUsage();
  let runs = 0;
  const ms = await millisecondsOf(async () => {
    const result = await sweepFaults(job);
    if (result.findings.length + result.leftOut.length > 0) throw new Error(`The sweep gave ${JSON.stringify(result)}`);
    runs = result.runs;
  });
  const { user, system } = process.cpuUsage(before);
  return { seconds: ms / 1000, cpu: (user + system) / 1e6, runs };
}

export async function sweep(): Promise<Finding[]> {
  const plain = await measure(tenCalls);
  const retrying = await measure(({ url: baseUrl, fetch, brainbase }) =>
    tenCalls({
      brainbase,
      brainfish: createBrainfishClient({ baseUrl, fetch, token: 'bf_api_demo' }) as Sandbox['brainfish'],
    }),
  );
  return [
    under(`A sweep of a ten-call job that never waits, in ${plain.runs} runs`, plain.seconds, 5, 's'),
    withoutTarget('Its processor time', plain.cpu, 's'),
    withoutTarget(`The same with the SDK's retries on Brainfish, in ${retrying.runs} runs`, retrying.seconds, 's'),
  ];
}
