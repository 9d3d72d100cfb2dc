// Redocly loads this file itself, so it is plain JavaScript.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';

/** Each path in a `paths.yaml` one folder below the root document, with the first tag of its operations. */
function listPaths(rootFolder) {
  const files = readdirSync(rootFolder)
    .sort()
    .map((folder) => `${folder}/paths.yaml`)
    .filter((file) => existsSync(join(rootFolder, file)));
  return files.flatMap((file) =>
    Object.entries(parse(readFileSync(join(rootFolder, file), 'utf8'))).map(([path, item]) => ({
      file,
      path,
      tag: Object.values(item).flatMap((operation) => operation.tags ?? [])[0],
    })),
  );
}

/** Fills an empty `paths` from the resources' folders, so that no index has to list them. */
function gatherPaths() {
  return {
    Root(root, { location }) {
      if (Object.keys(root.paths).length > 0) return;
      const rank = ({ tag }) => root.tags.findIndex(({ name }) => name === tag);
      const found = listPaths(dirname(location.source.absoluteRef)).sort((a, b) => rank(a) - rank(b));
      for (const { file, path } of found) {
        if (path in root.paths) throw new Error(`${path} is in two folders. One of them is ${file}.`);
        root.paths[path] = { $ref: `${file}#/${path.replaceAll('/', '~1')}` };
      }
    },
  };
}

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const textByName = { type: 'object', additionalProperties: text };
const bytes = { type: 'integer', minimum: 1 };

/** What each way of provoking an error needs beside `by`. */
const recipeFields = {
  'no-token': [],
  'unknown-token': ['token'],
  'read-only-token': [],
  'unknown-id': [],
  'malformed-request': [],
  'oversized-body': [],
  'wrong-content-type': [],
  parameters: ['parameters'],
  fault: [],
  request: ['operationId'],
  'set-up': ['operationId', 'calls'],
};

/** Teaches the `struct` rule the shapes of our extensions. */
function withExtensions(types) {
  const extend = (name, properties) => ({ ...types[name], properties: { ...types[name].properties, ...properties } });
  const paging = ['offset', 'limit', 'items', 'total', 'id'];
  return {
    ...types,
    Root: extend('Root', {
      'x-max-body-bytes': bytes,
      'x-pattern-problems': textByName,
      'x-short-title': text,
      'x-error-envelopes': 'ErrorEnvelopeList',
    }),
    Operation: extend('Operation', {
      'x-max-body-bytes': bytes,
      'x-paging': 'Paging',
      'x-millisecond-fields': { type: 'array', items: text },
      'x-mcp-defaults': { type: 'object' },
      'x-sample-token': text,
      'x-sample-headers': textByName,
      'x-needs-browser': flag,
      'x-example-parameters': { type: 'object' },
      'x-example-set-up': 'SetUpByExample',
      'x-stream-switch': text,
      'x-ends-token': flag,
    }),
    SecurityScheme: extend('SecurityScheme', { 'x-sample': text }),
    Example: extend('Example', { 'x-provoke': 'ErrorRecipeList' }),
    Paging: { properties: Object.fromEntries(paging.map((name) => [name, text])), required: paging },
    ErrorEnvelopeList: { properties: {}, items: 'ErrorEnvelope' },
    ErrorEnvelope: { properties: { when: text, body: text }, required: ['when', 'body'] },
    ErrorRecipeList: { properties: {}, items: 'ErrorRecipe' },
    ErrorRecipe: {
      properties: {
        by: { enum: Object.keys(recipeFields) },
        operationId: text,
        token: text,
        parameters: textByName,
        body: { type: 'object' },
        calls: 'SetUpCallList',
      },
      required: (recipe) => ['by', ...(recipeFields[recipe?.by] ?? [])],
    },
    SetUpByExample: { properties: {}, additionalProperties: 'SetUpCallList' },
    SetUpCallList: { properties: {}, items: 'SetUpCall' },
    SetUpCall: {
      properties: { note: text, operationId: text, parameters: textByName, body: { type: 'object' }, keep: textByName },
      required: ['note', 'operationId'],
    },
  };
}

/** A rule: each error example says how to provoke it, on an operation that can give it. */
function errorsHaveRecipes() {
  const uses = new Map();
  return {
    Operation({ operationId, responses = {} }, { resolve, location }) {
      for (const [status, reference] of Object.entries(responses).filter(([status]) => Number(status) >= 400)) {
        const response = resolve(reference, location.source.absoluteRef);
        const examples = response.node?.content?.['application/json']?.examples ?? {};
        for (const [name, example] of Object.entries(examples)) {
          const found = resolve(example, response.location.source.absoluteRef);
          if (!found.node) continue;
          const at = example.$ref ? found.location : location.child(['responses', status]);
          const use = uses.get(found.node) ?? { title: `${status} ${name}`, location: at, operationIds: [] };
          use.operationIds.push(operationId);
          uses.set(found.node, use);
        }
      }
    },
    Root: {
      leave(_root, { report }) {
        for (const [{ 'x-provoke': recipes = [] }, { title, location, operationIds }] of uses) {
          if (recipes.length === 0) report({ location, message: `${title} needs x-provoke.` });
          for (const { operationId } of recipes) {
            if (operationId && !operationIds.includes(operationId)) {
              report({ location, message: `x-provoke names ${operationId}, which does not list ${title}.` });
            }
          }
        }
      },
    },
  };
}

export default function brainkitPlugin() {
  return {
    id: 'brainkit',
    preprocessors: { oas3: { 'gather-paths': gatherPaths } },
    typeExtension: { oas3: withExtensions },
    rules: { oas3: { 'errors-have-recipes': errorsHaveRecipes } },
  };
}
