import type { OpenApiDocument } from '../../openapi/lib/document.ts';
import { memoized } from '../../openapi/lib/memoized.ts';
import { keysOf } from '../../openapi/lib/operations.ts';
import { dialect as brainfish } from '../apis/brainfish/dialect.ts';
import { rules as brainfishRules } from '../apis/brainfish/rules.ts';
import { dialect as orchestration } from '../apis/orchestration/dialect.ts';
import { rules as orchestrationRules } from '../apis/orchestration/rules.ts';
import { brokenPromises, leakedFields } from '../engine/checks/conformance.ts';
import { Contract, type ContractOperation } from '../engine/checks/contract.ts';
import { isSuccess, type ReplyContent } from '../engine/http/messages.ts';
import type { StatedRule } from '../engine/suite/rule.ts';
import { passesScreen } from './screens.ts';
import { SentSecrets } from './sent-secrets.ts';

/** It names fields, and holds none of the server's text. */
export interface ServerMistake {
  kind: 'drift' | 'leak';
  field: string | null;
  message: string;
}

const rules: Record<string, StatedRule> = { ...orchestrationRules, ...brainfishRules };

// A reply's screen collects every error, which for a longer one could fill the heap.
const longestScreened = 50_000;

/** Whether a load balancer or a firewall may have answered, in which case the API never saw the request. */
function mayBeGateways({ dialect }: ContractOperation, { status, json, mediaType }: ReplyContent): boolean {
  if (status > 500) return (dialect.codeIn(json) ?? dialect.messageIn(json)) === undefined;
  return [403, 429, 500].includes(status) && !mediaType.endsWith('json');
}

const isLeakPromised = memoized((operation: ContractOperation): boolean => {
  const { dialect } = operation;
  const basis = rules[dialect.leakRule?.(operation) ?? '']?.text.basis;
  return basis === 'documented' && !operation['x-passthrough'] && !dialect.showsValues?.(operation);
});

/** Matches a write-only name, or a `\u` escape, which could spell one. */
const writeOnlySignOf = memoized(
  ({ writeOnlyNames }: ContractOperation): RegExp => new RegExp(`"(?:${writeOnlyNames.join('|')})"|\\\\u`),
);

/** Holds recorded responses to what the vendors promise. What brainkit only assumes is not demanded. */
export class ServerSide {
  readonly #contract = new Contract([orchestration, brainfish]);
  readonly specs: OpenApiDocument[] = [...new Set(this.#contract.operations.map(({ spec }) => spec))];
  readonly #secrets = new SentSecrets();

  /** Give it whole replies, in the order of their requests. */
  mistakesIn(operationId: string, reply: ReplyContent, headers: Record<string, string>): ServerMistake[] {
    const operation = this.#contract.operation(operationId);
    return this.#drift(operation, reply).concat(this.#leaks(operation, reply, headers));
  }

  #drift(operation: ContractOperation, reply: ReplyContent): ServerMistake[] {
    if (mayBeGateways(operation, reply)) return [];
    const drift = (field: string | null, problem: string): ServerMistake => ({
      kind: 'drift',
      field,
      message: `In a ${reply.status}, ${problem}`,
    });
    if (operation['x-events'] && isSuccess(reply)) {
      const flaw = operation.dialect.answerFlaw?.(operation, reply);
      return flaw ? [drift(null, `the answer is broken: ${flaw.problem}`)] : [];
    }
    if (reply.text.length <= longestScreened && passesScreen(operation.operationId, reply.status, reply.json))
      return [];
    const broken = brokenPromises(this.#contract, operation, reply);
    if (broken.length === 0) return [];
    // Ajv sums up the errors of a conditional schema in one more.
    const mistakes = broken
      .filter(({ expected }) => expected !== 'it must match "else" schema')
      .map(({ what, expected }) => {
        const field = what === 'body' ? null : this.#shown(what);
        const demand = String(expected).replace(/^(it must )?/, (must) => (must ? 'must ' : 'must be '));
        return drift(field, `${field ?? 'the body'} ${expected === 'a value' ? 'is missing' : demand}`);
      });
    // A list whose every item lacks a field is one mistake.
    return [...new Map(mistakes.map((mistake) => [mistake.message, mistake])).values()];
  }

  #leaks(operation: ContractOperation, reply: ReplyContent, headers: Record<string, string>): ServerMistake[] {
    if (!isLeakPromised(operation)) return [];
    const leak = (field: string | null, problem: string): ServerMistake => ({
      kind: 'leak',
      field,
      message: `In a ${reply.status}, ${problem}`,
    });
    this.#secrets.remember(reply.request, operation.writeOnlyNames);
    const sentAs = this.#secrets.shownIn(reply.text, headers);
    // To search the text is far quicker than to walk the JSON.
    const paths = writeOnlySignOf(operation).test(reply.text) ? leakedFields(operation, reply.json) : [];
    if (paths.length + sentAs.length === 0) return [];
    const fields = new Set(paths.map((path) => this.#shown(path)));
    if (fields.size > 0) return [...fields].map((field) => leak(field, `${field} holds write-only values`));
    return sentAs.map((name) => leak(null, `a value that was sent in the write-only field ${name} came back`));
  }

  /** A key may be a user's text, so only the names of the specs' own fields are shown. */
  #shown(path: string): string {
    const isKnown = (name: string): boolean => this.specs.some((spec) => keysOf(spec).has(name));
    return path.replace(/^field /, '').replace(/[^.[\]]+/g, (name) => (isKnown(name) ? name : '*'));
  }
}
