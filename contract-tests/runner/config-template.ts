import { allCases } from '../cases/index.ts';
import { rules } from '../rules/index.ts';
import { suiteApis } from '../rules/rule.ts';
import { type InputName, idEntries, idNames, tokenEntries, tokenNames } from './inputs.ts';
import { defaultMcpPath, defaultTimeoutSeconds } from './options.ts';

const longestList = 20;
const placeholderId = '00000000-0000-0000-0000-000000000000';

/** The rules that have a case which needs the entry. A long list is given by its size. */
function unlockedBy(name: InputName): string[] {
  return suiteApis.flatMap((api) => {
    const ofApi = rules.filter((rule) => rule.api === api && allCases.some((testCase) => testCase.rule === rule.id));
    const unlocked = ofApi.filter(({ id }) => allCases.some(({ rule, needs }) => rule === id && needs.includes(name)));
    if (unlocked.length === ofApi.length) return [`${api}.* (every rule)`];
    return unlocked.length > longestList
      ? [`${api}.* (the ${unlocked.length} rules that need --write)`]
      : unlocked.map(({ id }) => id);
  });
}

function entry(name: InputName, about: string, value: string, isOn: boolean): string {
  const heading = `  # ${about.charAt(0).toUpperCase()}${about.slice(1)}. Unlocks:`;
  return [heading, ...unlockedBy(name).map((rule) => `  #   ${rule}`), `  ${isOn ? '' : '# '}${name}: ${value}`].join(
    '\n',
  );
}

/** What `brainkit verify --init` writes. */
export function configTemplate(): string {
  const tokens = tokenNames.map((name) =>
    entry(name, tokenEntries[name].about, tokenEntries[name].variable, ['brainbase', 'brainfish'].includes(name)),
  );
  const ids = idNames.map((name) => entry(name, idEntries[name].about, placeholderId, false));
  return `# For: brainkit verify --url URL --config FILE
# Every entry is optional. A rule that lacks one is reported as not tested.

# The names of the environment variables that hold the tokens, never the tokens themselves.
tokens:
${tokens.join('\n\n')}

ids:
${ids.join('\n\n')}

# Sent with every request. Each value names an environment variable.
# headers:
#   X-Staging-Key: STAGING_KEY

# Failures that do not fail the run. An entry that no longer fails is reported.
# knownFailures:
#   - rule: orchestration.update.empty-env-keeps
#     reason: Fixed in the next release

# Both are on for brainkit's reference server, and off for any other.
# kit: true      # Test the operations marked x-origin: kit.
# strict: true   # Fail on assumed rules too.

# mcpPath: ${defaultMcpPath}
# timeoutSeconds: ${defaultTimeoutSeconds}
`;
}
