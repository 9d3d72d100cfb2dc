import { isDeepStrictEqual } from 'node:util';
import type { Values } from '../../../engine/http/json.ts';
import { isSuccess, statusAndBody } from '../../../engine/http/messages.ts';
import { attempt, judge } from '../../../engine/model/judging.ts';
import type { Context } from '../builders.ts';
import { codeIn } from '../dialect.ts';
import { idleCommand, type McpServer, newAgent, newOrchestration } from '../fixtures.ts';
import type { RuleId } from '../rules.ts';
import { Model, ruleOf, type Step } from './servers.ts';

const kept = 'orchestration.data.kept';

const statusRules: Record<string, RuleId> = {
  overridden: 'orchestration.inherited.overridden',
  suppressed: 'orchestration.inherited.suppressed',
};

/** The guide does not say whether a field that is not set is null or empty. */
function normalized(server: McpServer): Values {
  const { id, created_at, url, command, args, is_enabled, icon, icon_color } = server;
  return {
    ...{ id, is_enabled, args: args ?? [], created_at: Date.parse(created_at) || null },
    ...{ url: url || null, command: command || null, icon: icon || null, icon_color: icon_color || null },
    ...{ env_keys: (server.env_keys ?? []).toSorted(), env_refs: server.env_refs ?? {} },
    ...{ headers_keys: (server.headers_keys ?? []).toSorted(), headers_refs: server.headers_refs ?? {} },
  };
}

/** Such as `updateMcpServer (env: {}, args: null)`. */
function nameOf(step: Step): string {
  const described = Object.entries('fields' in step ? step.fields : {}).map(([field, value]) =>
    /^(null|true|false|\{\}|\[\])$/.test(JSON.stringify(value)) ? `${field}: ${JSON.stringify(value)}` : field,
  );
  return described.length > 0 ? `${step.call} (${described.join(', ')})` : step.call;
}

/** The guide's own rule for a field that an update does not change. */
function keepingRule(step: Step, field: string): RuleId {
  const [variables] = field.match(/^env|^headers/) ?? [];
  if (step.call !== 'updateMcpServer' || !variables) return ruleOf(step);
  return variables in step.fields ? 'orchestration.update.empty-env-keeps' : 'orchestration.update.omitted-env-keeps';
}

/** An orchestration and an agent, beside their model. Its servers' names end in a suffix, and no others are looked at. */
export class Stage {
  readonly model = new Model();

  private constructor(
    private readonly t: Context,
    readonly orchestration_id: string,
    private readonly agent_id: string,
    readonly suffix: string,
  ) {}

  static async open(t: Context, suffix = `-${t.name()}`): Promise<Stage> {
    if (!t.uses('scratchOrchestration')) return new Stage(t, await newOrchestration(t), await newAgent(t), suffix);
    const stage = new Stage(t, t.given('scratchOrchestration'), t.given('scratchAgent'), suffix);
    stage.model.apply({ call: 'updateOrchestration', isMember: true }, 'the config');
    return stage;
  }

  /** Takes a step on the target and on the model, and compares the two. `rule` takes the place of the step's own. */
  async take(step: Step, rule: RuleId = ruleOf(step)): Promise<void> {
    const { t, model } = this;
    const name = nameOf(step);
    await attempt(t, rule, name, async () => {
      const refusals = model.refusals(step);
      const reply = await t.send({ operationId: step.call, args: this.#argumentsOf(step) });
      const outcome = isSuccess(reply) ? 'a success' : (codeIn(reply.json) ?? String(reply.status));
      const allowed = refusals.length > 0 ? refusals.map(([error]) => error) : ['a success'];
      const mismatch = {
        expected: allowed.join(' or '),
        actual: statusAndBody(reply),
        cause: `${outcome} in place of ${allowed}`,
      };
      judge(t, refusals[0]?.[1] ?? rule, `${name}: the outcome`, allowed.includes(outcome), mismatch);
      if (isSuccess(reply)) model.apply(step, name, rule);
      await this.compare(step, isSuccess(reply) ? name : `a refused ${name}`);
    });
  }

  async compare(step: Step, name: string): Promise<void> {
    const { t, model, orchestration_id, agent_id } = this;
    const listed = this.#own((await t.ok('listMcpServers', { orchestration_id })).servers);
    for (const key of new Set([...model.servers.keys(), ...listed.keys()])) {
      const [facts, server] = [model.servers.get(key), listed.get(key)];
      const isNamed = 'name' in step && step.name === key && !name.startsWith('a refused');
      const subject = isNamed ? name : `${name}: another server`;
      const mismatch = { expected: facts ? 'listed' : 'not listed', actual: server ? 'listed' : 'not listed' };
      judge(t, isNamed ? ruleOf(step) : kept, `${subject}: the list`, Boolean(facts) === Boolean(server), mismatch);
      if (!server) model.servers.delete(key);
      if (!facts || !server) continue;
      for (const { field, holds, expected, actual, promisedBy } of facts.compare(normalized(server))) {
        const charge = promisedBy?.rule ?? (isNamed ? [kept, keepingRule(step, field)] : kept);
        judge(t, charge, `${subject}: ${field}`, holds, {
          expected: JSON.stringify(expected),
          actual: JSON.stringify(actual),
          cause: `${step.call}: ${field}`,
        });
      }
      facts.adopt(normalized(server));
    }

    const inherited = this.#own((await t.ok('listInheritedMcpServers', { agent_id })).servers);
    const statuses = model.inherited();
    for (const key of new Set([...Object.keys(statuses), ...inherited.keys()])) {
      const [expected, server, own] = [statuses[key], inherited.get(key), listed.get(key)];
      // The guide does not say whether a disabled server is listed.
      if (!expected && server && !server.is_enabled && own?.is_enabled === false) continue;
      const rule = statusRules[expected ?? ''] ?? 'orchestration.inherited.follows-edits';
      judge(t, rule, `${name}: the inherited status`, server?.status === expected, {
        expected: expected ?? 'no server',
        actual: server?.status ?? 'no server',
        cause: `the status ${expected}`,
      });
      if (!server || !own || server.status !== 'inherited') continue;
      const [one, other] = [normalized(own), normalized(server)];
      judge(t, rule, `${name}: the inherited server`, isDeepStrictEqual(one, other), {
        expected: one,
        actual: other,
        cause: 'the inherited server',
      });
    }
  }

  #own<Server extends McpServer>(servers: Server[]): Map<string, Server> {
    const own = servers.filter(({ name }) => name.endsWith(this.suffix));
    return new Map(own.map((server) => [server.name.replace(this.suffix, ''), server]));
  }

  #argumentsOf(step: Step): Values {
    const { orchestration_id, agent_id, suffix } = this;
    switch (step.call) {
      case 'updateSecrets':
        return { orchestration_id, set: { [step.key]: 'value' } };
      case 'updateAgent':
        return {
          agent_id,
          mcp_servers: step.rows.map((own) => ({ ...own, name: own.name + suffix, command: idleCommand })),
        };
      case 'updateOrchestration':
        return { orchestration_id, members: step.isMember ? [agent_id] : [] };
      default:
        return { orchestration_id, name: step.name + suffix, ...('fields' in step && step.fields) };
    }
  }
}
