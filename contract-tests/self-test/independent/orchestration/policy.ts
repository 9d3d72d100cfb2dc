import { destinationFault } from './destination.ts';
import { badRequest, HttpError } from './errors.ts';
import type { Outage, Settings } from './model.ts';
import { hasMalformedReference, referencedSecrets, referenceOpener } from './references.ts';

export function requireTransport({ url, command }: Settings): void {
  if (url === null && command === null) {
    throw badRequest('transport_required', 'A server needs a url or a command');
  }
}

function checkSecrets(values: string[], secretNames: string[], outage: Outage | undefined): void {
  if (values.some(hasMalformedReference)) {
    throw badRequest('invalid_secret_reference', 'A secret reference is not well formed');
  }
  for (const secret of values.flatMap(referencedSecrets)) {
    if (outage === 'secrets-unavailable') {
      throw new HttpError(503, 'The secret store is not answering', 'orchestration_secrets_unavailable');
    }
    if (!secretNames.includes(secret)) {
      throw badRequest('unknown_secret_reference', `The orchestration has no secret ${secret}`);
    }
  }
}

function checkDestination(url: string, outage: Outage | undefined): void {
  if (outage === 'destination-policy-unavailable') {
    throw new HttpError(503, 'The destination policy is not answering', 'mcp_destination_policy_unavailable');
  }
  const fault = destinationFault(url);
  if (fault) throw badRequest('invalid_destination', `url ${fault}`);
}

export function checkChanges(changes: Partial<Settings>, secretNames: string[], outage: Outage | undefined): void {
  const { url, command, args = [], env = {}, headers = {} } = changes;
  if ([url, command, ...args].some((text) => text?.includes(referenceOpener))) {
    throw badRequest('reference_not_allowed', 'Only env and headers may refer to secrets');
  }
  checkSecrets([...Object.values(env), ...Object.values(headers)], secretNames, outage);
  if (url) checkDestination(url, outage);
}
