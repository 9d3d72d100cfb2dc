import { runSuite } from '../engine/run-suite.ts';
import { suite } from '../index.ts';
import { startPrismProxy } from '../targets/prism.ts';
import { describeTargets } from './describe-targets.ts';
import { startSandboxWithRemote } from './support.ts';

// It needs only Node, but repeats the server's whole run at twice the cost.
describeTargets({
  async 'prism proxy'() {
    await using sandbox = await startSandboxWithRemote();
    await using proxy = await startPrismProxy(sandbox.options.url);
    return await runSuite(suite, proxy.options);
  },
});
