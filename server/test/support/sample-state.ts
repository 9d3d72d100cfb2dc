import { startServer, type TestServer } from '../../node/testing.ts';
import { remoteServer } from './remote-server.ts';
import { demoId, orchestration_id } from './servers.ts';

async function prepare({ brainbase, brainfish }: TestServer, path: string, remoteUrl: string) {
  if (path.includes('{suggestionId}')) {
    const { id: suggestionId } = (await brainfish.suggestDocumentChanges({ documentId: demoId(601), text: 'New' }))
      .data;
    if (path.endsWith('/undo')) await brainfish.acceptSuggestion({ suggestionId });
    return { suggestionId };
  }
  if (path.includes('{task_id}')) {
    return { task_id: (await brainfish.generateArticleSuggestion({ content: 'Notes' })).data.task_id };
  }
  if (path.includes('/proxy/')) {
    await brainbase.removeOverride({ agent_id: demoId(202), name: 'tickets' });
    await brainbase.updateMcpServer({ orchestration_id, name: 'tickets', url: remoteUrl });
  }
  return {};
}

// A reset costs a small part of a start, and hundreds of tests ask for this. It ends with its worker.
let shared: Promise<TestServer> | undefined;

/** A sandbox, freshly reset, on which any operation's sample can succeed. */
export async function sandboxForSamples() {
  const remote = await remoteServer((_, response) =>
    response.writeHead(200, { 'content-type': 'application/json' }).end('{"jsonrpc":"2.0"}'),
  );
  shared ??= startServer({ egress: remote.egress });
  const server = await shared;
  await server.reset();
  return {
    ...server,
    /** Resets it, makes what the sample needs and the demo data lacks, and gives the parameters that name that. */
    async resetFor(path: string): Promise<Record<string, string>> {
      await server.reset();
      return prepare(server, path, remote.url);
    },
  };
}
