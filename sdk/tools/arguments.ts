import type { ValidationError } from '../core/errors.ts';
import type { ArgumentSchema as Schema, ToolSpec } from '../core/tool.ts';
import type { Values } from '../core/values.ts';

type Issues = ValidationError[];

const longestJsonText = 100_000;
/** Deeper than the API takes, and shallow enough to be written as JSON. */
const deepestNesting = 100;
/** Far longer than any id or filter, and short enough for a URL once it is percent-encoded. */
export const longestUrlValue = 1000;

function jsonTypeOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

function hasType(schema: Schema, value: unknown): boolean {
  const types = [schema.type].flat();
  const type = jsonTypeOf(value);
  return schema.type === undefined || types.includes(type) || (type === 'integer' && types.includes('number'));
}

/** The number, boolean, list or object that a text spells. */
function spelledBy(text: string): unknown {
  if (text.length > longestJsonText) return undefined;
  try {
    return JSON.parse(/^(true|false)$/i.test(text) ? text.toLowerCase() : text) ?? undefined;
  } catch {
    return undefined;
  }
}

function readText(schema: Schema, text: string): unknown {
  if (hasType(schema, text)) {
    const choices = schema.enum?.filter((choice) => choice?.toString().toLowerCase() === text.toLowerCase());
    return choices?.length === 1 && choices[0] !== null ? choices[0] : text;
  }
  const spelled = spelledBy(text);
  if (spelled !== undefined && hasType(schema, spelled)) return readValue(schema, spelled);
  return schema.items?.type === 'string' ? [text] : text;
}

/** The value that was meant, where only one can have been. Anything else stays as it was sent, to be refused. */
function readValue(schema: Schema, value: unknown): unknown {
  if (typeof value === 'string') return readText(schema, value);
  return schema.properties && jsonTypeOf(value) === 'object' ? readFields(schema, value as Values) : value;
}

function readFields({ properties = {} }: Schema, fields: Values): Values {
  const entries = Object.entries(fields).flatMap(([name, value]) => {
    const schema = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (value === null) return schema && hasType(schema, null) ? [[name, null]] : [];
    return [[name, schema ? readValue(schema, value) : value]];
  });
  return Object.fromEntries(entries);
}

/** Any argument of a delete, and a list that replaces another, decides how much is deleted. */
function decidesDeletion({ method, annotations }: ToolSpec, schema: Schema): boolean {
  return method === 'delete' || (annotations.destructiveHint && schema.type === 'array');
}

/** A tool's arguments as the model meant them. Every tool reads them alike, whether they travel in a URL or a body. */
export function readArguments(tool: ToolSpec, sent: Values): Values {
  const { argumentsSchema = tool.inputSchema } = tool;
  const args = { ...tool.defaults, ...readFields(argumentsSchema, sent) };
  for (const [name, schema] of Object.entries(argumentsSchema.properties)) {
    if (name in args && decidesDeletion(tool, schema) && args[name] !== schema.default) args[name] = sent[name];
  }
  return args;
}

// The API would ignore them, and a model that wrote `content` for `text` would believe its edit was made.
function unknownFields({ properties, additionalProperties, items }: Schema, value: unknown, place = ''): Issues {
  if (items && Array.isArray(value)) {
    return value.flatMap((item, index) => unknownFields(items, item, `${place}[${index}]`));
  }
  // The client would refuse the fields of such a value itself, in words that are meant for a programmer.
  const isWrongContainer = properties ? Array.isArray(value) : items?.properties && jsonTypeOf(value) === 'object';
  if (isWrongContainer)
    return [{ field: place, message: `must be a JSON ${items ? 'array' : 'object'}`, code: 'type' }];
  if (!properties || additionalProperties || jsonTypeOf(value) !== 'object') return [];
  const known = Object.keys(properties);
  const message = `is not ${place ? `a field of ${place}` : 'an argument of this tool'}, which takes ${known.join(', ') || 'none'}`;
  return Object.entries(value as Values).flatMap(([name, child]) => {
    const field = (place && `${place}.`) + name.slice(0, 64);
    const schema = known.includes(name) ? properties[name] : undefined;
    return schema ? unknownFields(schema, child, field) : { field, message, code: 'additionalProperties' };
  });
}

/** A URL has only text, so the API could not tell `1` from `true`, or an empty value from none. */
function urlIssues({ parameters }: ToolSpec, { properties = {} }: Schema, args: Values): Issues {
  return Object.entries(parameters).flatMap(([field, place]) => {
    const [value, schema = {}] = [args[field], properties[field]];
    if (value === undefined) return place === 'path' ? { field, message: 'is required', code: 'required' } : [];
    if (place === 'path' && (typeof value !== 'string' || /^\.{0,2}$/.test(value))) {
      return { field, message: 'must be an id, as a string', code: 'type' };
    }
    if (Array.isArray(value) && schema.type === 'array' && !value.every((item) => typeof item === 'string' && item)) {
      return { field, message: 'must hold only strings that are not empty', code: 'type' };
    }
    if (hasType(schema, value) && String(value).length > longestUrlValue) {
      return { field, message: `must not have more than ${longestUrlValue} characters`, code: 'maxLength' };
    }
    if (!hasType(schema, value)) return { field, message: `must be a JSON ${schema.type}`, code: 'type' };
    if (/\p{Surrogate}/u.test(String(value))) return { field, message: 'is not well-formed Unicode', code: 'invalid' };
    return value === '' ? { field, message: 'must not be empty', code: 'minLength' } : [];
  });
}

/** Why no request can carry a value that a JSON parser has read. It reads `1e999` as Infinity. */
function problemSending(argument: unknown): Omit<ValidationError, 'field'> | undefined {
  // A level at a time, because a recursion could overflow the stack.
  let level = [argument];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > deepestNesting) return { message: 'is nested too deeply', code: 'maxDepth' };
    if (level.some((value) => typeof value === 'number' && !Number.isFinite(value))) {
      return { message: 'holds a number that is too large', code: 'type' };
    }
    level = [...new Set(level)].flatMap((value) => (typeof value === 'object' ? Object.values(value ?? {}) : []));
  }
  return undefined;
}

/** What the API would not notice. It judges everything else. */
export function argumentIssues(tool: ToolSpec, args: Values): Issues {
  const { argumentsSchema = tool.inputSchema } = tool;
  const issues = [...unknownFields(argumentsSchema, args).slice(0, 10), ...urlIssues(tool, argumentsSchema, args)];
  if (issues.length > 0) return issues;
  return Object.entries(args).flatMap(([field, argument]) => {
    const problem = problemSending(argument);
    return problem ? { field, ...problem } : [];
  });
}
