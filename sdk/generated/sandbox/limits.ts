// Generated from the spec by `npm run generate`. Do not edit.

export const rateLimit = { minimum: 1, maximum: 1000000 };
export const seedId = { pattern: /^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$/u };
export const label = { maxLength: 255, pattern: /^[^\u0000]*$/u };
export const seedToken = { pattern: /^[!-~]{1,512}$/u };
export const mcpServerName = { pattern: /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/u };
export const mcpServerUrl = { maxLength: 32768, pattern: /^[^\u0000]*$/u };
export const mcpServerCommand = { maxLength: 32768, pattern: /^[^\u0000]*$/u };
export const text = { maxLength: 32768, pattern: /^[^\u0000]*$/u };
export const mcpServerArgs = { maxItems: 256, items: { maxLength: 32768, pattern: /^[^\u0000]*$/u } };
export const mcpServerEnv = { maxProperties: 256, propertyNames: { pattern: /^[^=\u0000]{1,256}$/u }, additionalProperties: { maxLength: 32768, pattern: /^[^\u0000]*$/u } };
export const mcpServerHeaders = { maxProperties: 256, propertyNames: { pattern: /^[!#$%&'*+.^_`|~0-9A-Za-z-]{1,256}$/u }, additionalProperties: { maxLength: 32768, pattern: /^[^\r\n\u0000]*$/u } };
export const agentMcpServerInputs = { maxItems: 200 };
export const optionalText = { maxLength: 32768, pattern: /^[^\u0000]*$/u };
export const longText = { pattern: /^[^\u0000]*$/u };
export const skillInputs = { maxItems: 200 };
export const agentSecretValues = { maxProperties: 256, propertyNames: { maxLength: 256, pattern: /^[A-Z][A-Z0-9_]*$/u }, additionalProperties: { maxLength: 32768, pattern: /^[^\u0000]*$/u } };
export const metadataInput = { maxProperties: 256, propertyNames: { maxLength: 256 }, additionalProperties: { maxLength: 32768, pattern: /^[^\u0000]*$/u } };
export const seedCount = { minimum: 0, maximum: 10000 };
export const creditLimit = { minimum: 0, maximum: 9007199254740991 };
export const edgeInputs = { maxItems: 1000 };
export const triggerInputs = { maxItems: 200 };
export const secretValues = { maxProperties: 256, propertyNames: { maxLength: 256, pattern: /^[A-Z][A-Z0-9_]*$/u }, additionalProperties: { maxLength: 32768, pattern: /^[^\u0000]*$/u } };
export const nonEmptyText = { pattern: /^[^\u0000]*$/u };
export const storedText = { pattern: /^[^\u0000]*$/u };
export const hexColor = { pattern: /^#[0-9A-Fa-f]{6}$/u };
export const seedUrlId = { pattern: /^[0-9A-Za-z]{10}$/u };
export const seedTime = { pattern: /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/u };
