import { expect, test } from 'vitest';
import { passOn, useProxiedSandbox } from '../test/support.ts';

const target = useProxiedSandbox();
const [main, ...otherTokens] = ['bf_api_demo', 'bf_api_demo_readonly', 'bf_api_demo_outsider'];

test.for([
  ['a read-only run', 150, { write: false, apis: ['brainfish', 'mcp'] }, [main, ...otherTokens]],
  ['--write --only documented', 400, { only: ['documented'], apis: ['brainfish', 'mcp'] }, [main, ...otherTokens]],
  ['--write --api brainfish', 750, { apis: ['brainfish'] }, [main, ...otherTokens]],
  ['--write --api mcp', 750, { apis: ['mcp'] }, [main, ...otherTokens]],
  ['--write, on its main token,', 750, { apis: ['brainfish', 'mcp'] }, [main]],
] as const)(
  '%s spends at most %i units of the rate limit',
  { timeout: 120_000 },
  async ([what, budget, options, tokens]) => {
    const limit = 100_000;
    await target.control('PATCH', '/sandbox/settings', { rateLimit: limit });
    await target.control('POST', '/sandbox/clock', { freezeAt: '2030-01-01T00:00:00Z' });
    target.applyAsStranger('', passOn);
    const messages = [];
    const report = await target.run({ ...options, onMessage: (message) => messages.push(message) });
    expect(report.exitCode).toBe(0);
    const gaps = report.rules.flatMap(({ reasons }) => reasons);
    expect(gaps.filter((reason) => !/^needs (a sandbox|--kit|--write)/.test(reason))).toEqual([]);

    let spent = 0;
    for (const token of tokens) {
      const { headers } = await fetch(`${target.url()}/v1/catalogs`, {
        headers: { authorization: `Bearer ${token}`, connection: 'close' },
      });
      spent += limit - 1 - Number(headers.get('x-ratelimit-remaining'));
    }
    const forecast = Number(messages.join().match(/needs about (\d+)/)[1]);
    console.log(`${what} spends ${spent} units of the rate limit, and forecasts ${forecast} for its main token.`);
    if (tokens.length === 1) expect(Math.abs(forecast / spent - 1)).toBeLessThan(0.15);
    expect(spent).toSatisfy((count) => count > budget / 2 && count <= budget);
  },
);
