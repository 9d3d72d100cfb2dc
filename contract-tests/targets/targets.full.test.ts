import { runSuite } from '../engine/run-suite.ts';
import { suite } from '../index.ts';
import { describeTargets, replayedRule } from '../test/describe-targets.ts';
import { startSandboxWithRemote } from '../test/support.ts';
import { startPrismProxy } from './prism.ts';

// It needs only Node, but repeats the server's whole run at twice the cost.
describeTargets({
  'prism proxy': {
    lacks: [
      replayedRule,
      'mcp',
      // Prism buffers a stream.
      'brainfish.answers.too-early',
      // Prism itself answers a missing credential and a malformed request.
      'orchestration.auth.token-required',
      'orchestration.not-found.unrouted',
      'orchestration.input.malformed',
      'orchestration.input.content-type',
      'orchestration.input.method',
      'brainfish.auth.agent-key',
      'brainfish.input.limits',
      'brainfish.input.content-type',
      'brainfish.input.routing',
    ],
    async run() {
      await using sandbox = await startSandboxWithRemote();
      await using proxy = await startPrismProxy(sandbox.options.url);
      return await runSuite(suite, proxy.options);
    },
  },
});
