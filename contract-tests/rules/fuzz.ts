import { assumed, documented, type RuleText } from './rule.ts';

// Named as in Schemathesis, where the check is the same.
const checks = {
  not_a_server_error: documented('No request, valid or not, gets a 5xx.'),
  status_code_conformance: assumed('Every status is one that the spec declares for the operation.'),
  content_type_conformance: assumed('Every content type is the one that the spec declares.'),
  response_headers_conformance: assumed('Every header that the spec declares has its type.'),
  response_schema_conformance: assumed("Every body fits the spec's schema."),
  negative_data_rejection: assumed("A request that breaks the spec's schema is refused with a 4xx."),
  positive_data_acceptance: assumed("A request that fits the spec's schema is not refused as malformed."),
  use_after_free: documented('What was deleted answers 404.'),
  ensure_resource_availability: documented('What was created can be read at once.'),
  ignored_auth: documented('A request that succeeds answers 401 with no token, and with a wrong one.'),
  unsupported_method: assumed('A method that the spec does not give a path answers 405, with `Allow`.'),
};

export type FuzzCheck = keyof typeof checks;

function forApi<Api extends string>(api: Api): Record<`${Api}.fuzz.${FuzzCheck}`, RuleText> {
  const entries = Object.entries(checks).map(([check, text]) => [`${api}.fuzz.${check}`, text]);
  return Object.fromEntries(entries);
}

export const fuzzRules = {
  ...forApi('orchestration'),
  'orchestration.fuzz.model': documented("Any sequence of calls leaves the state that the guide's rules predict."),
  ...forApi('brainfish'),
};
