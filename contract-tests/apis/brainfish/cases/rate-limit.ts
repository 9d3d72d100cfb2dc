import type { Reply } from '../../../engine/http/messages.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { type Context, type Script, sandboxed, type TokenName } from '../builders.ts';
import type { RuleId } from '../rules.ts';

type Met = Context['session']['rateLimited'][number];

const unpaced = { unpaced: true };

/** Sets a limit, and moves to a window in which nothing has been spent. */
export async function startWindow(t: Context, rateLimit: number, tokens: TokenName[] = ['brainfish']): Promise<void> {
  await t.sandbox.set({ rateLimit });
  // An earlier case may have left a window a minute ahead, where the clock is going. A call now replaces it.
  for (const as of tokens) await t.send({ operationId: 'validateToken', args: {}, as, ...unpaced });
  await t.sandbox.advance(61);
}

async function exhaust(t: Context, rateLimit: number, tokens?: TokenName[]): Promise<Reply> {
  await startWindow(t, rateLimit, tokens);
  for (let spent = 0; spent < rateLimit; spent++) await t.ok('validateToken', {}, unpaced);
  return t.refused('rate_limit_exceeded', 'validateToken', {});
}

function expectRefusal(t: Context, reply: Reply): void {
  const { headers, json } = reply;
  t.lastReply = reply;
  t.has('the error', json, { error: 'rate_limit_exceeded' });
  t.that(
    'X-RateLimit-Limit',
    Number(headers.get('x-ratelimit-limit')) > 0,
    'a number',
    headers.get('x-ratelimit-limit'),
  );
  t.equal('X-RateLimit-Remaining', headers.get('x-ratelimit-remaining'), '0');
  const reset = headers.get('x-ratelimit-reset');
  const seconds = Number(reset) - (Date.parse(headers.get('date') ?? '') || Date.now()) / 1000;
  t.that('X-RateLimit-Reset', seconds >= -1 && seconds <= 62, 'Unix seconds, within a minute of Date', reset);
}

/** On a sandbox, it spends a token's limit. Anywhere else, it judges the 429s that the run has met. */
function onAny429(rule: RuleId, title: string, onSandbox: Script, judgeMet: (t: Context, met: Met[]) => void): Case {
  const run: Script = async (t) => {
    if (t.isSandboxed) return onSandbox(t);
    const met = t.session.rateLimited.filter(({ operation }) => operation.dialect.name === 'brainfish');
    t.requires(met.length > 0, 'needs a sandbox (brainkit serve --sandbox), or a run that meets a 429');
    return judgeMet(t, met);
  };
  return { ...sandboxed(rule, title, run), otherwise: { effect: 'read', needs: [] }, isLast: true };
}

export const rateLimitCases: Case[] = [
  onAny429(
    'brainfish.rate-limit.refuses',
    'the 26th call of a minute',
    async (t) => {
      const reply = await exhaust(t, 25);
      expectRefusal(t, reply);
      t.equal('X-RateLimit-Limit', reply.headers.get('x-ratelimit-limit'), '25');
    },
    (t, met) => {
      for (const { reply } of met) expectRefusal(t, reply);
    },
  ),

  onAny429(
    'brainfish.rate-limit.recovers',
    'the clock moves past the window',
    async (t) => {
      await exhaust(t, 2);
      await t.sandbox.advance(61);
      await t.ok('validateToken', {}, unpaced);
    },
    (t, met) =>
      t.equal(
        'whether a token worked again after one wait',
        // Someone else may be spending the same token.
        met.some(({ hasRecovered }) => hasRecovered),
        true,
      ),
  ),

  sandboxed(
    'brainfish.rate-limit.per-token',
    'a second token of the team',
    async (t) => {
      const retryAfter = Number((await exhaust(t, 2, ['brainfish', 'brainfishReadOnly'])).headers.get('retry-after'));
      t.that('Retry-After', retryAfter >= 1 && retryAfter <= 61, 'the seconds until the window ends', retryAfter);
      for (const remaining of ['1', '0']) {
        const { headers } = await t.accepted('validateToken', {}, { ...unpaced, as: 'brainfishReadOnly' });
        t.equal('X-RateLimit-Remaining of the other token', headers.get('x-ratelimit-remaining'), remaining);
      }
    },
    ['brainfishReadOnly'],
  ),
];
