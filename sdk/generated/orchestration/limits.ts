// Generated from the spec by `npm run generate`. Do not edit.

export const secretReferences = { additionalProperties: { pattern: /^[A-Z][A-Z0-9_]*$/u } };
export const mcpServerName = { pattern: /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/u };
export const mcpServerUrl = { maxLength: 32768, pattern: /^[^\u0000]*$/u };
export const mcpServerCommand = { maxLength: 32768, pattern: /^[^\u0000]*$/u };
export const text = { maxLength: 32768, pattern: /^[^\u0000]*$/u };
export const mcpServerArgs = { maxItems: 256, items: { maxLength: 32768, pattern: /^[^\u0000]*$/u } };
export const mcpServerEnv = { maxProperties: 256, propertyNames: { pattern: /^[^=\u0000]{1,256}$/u }, additionalProperties: { maxLength: 32768, pattern: /^[^\u0000]*$/u } };
export const mcpServerHeaders = { maxProperties: 256, propertyNames: { pattern: /^[!#$%&'*+.^_`|~0-9A-Za-z-]{1,256}$/u }, additionalProperties: { maxLength: 32768, pattern: /^[^\r\n\u0000]*$/u } };
export const optionalText = { maxLength: 32768, pattern: /^[^\u0000]*$/u };
export const label = { maxLength: 255, pattern: /^[^\u0000]*$/u };
export const memberIds = { maxItems: 1000 };
export const creditLimit = { minimum: 0, maximum: 9007199254740991 };
export const metadataInput = { maxProperties: 256, propertyNames: { maxLength: 256 }, additionalProperties: { maxLength: 32768, pattern: /^[^\u0000]*$/u } };
export const edgeInputs = { maxItems: 1000 };
export const triggerInputs = { maxItems: 200 };
export const secretValues = { maxProperties: 256, propertyNames: { maxLength: 256, pattern: /^[A-Z][A-Z0-9_]*$/u }, additionalProperties: { maxLength: 32768, pattern: /^[^\u0000]*$/u } };
export const secretKey = { maxLength: 256, pattern: /^[A-Z][A-Z0-9_]*$/u };
export const agentMcpServerInputs = { maxItems: 200 };
export const longText = { pattern: /^[^\u0000]*$/u };
export const skillInputs = { maxItems: 200 };
export const agentSecretValues = { maxProperties: 256, propertyNames: { maxLength: 256, pattern: /^[A-Z][A-Z0-9_]*$/u }, additionalProperties: { maxLength: 32768, pattern: /^[^\u0000]*$/u } };
