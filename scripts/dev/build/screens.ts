import { mkdirSync, writeFileSync } from 'node:fs';
import { _, Ajv2020 } from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { dialect as brainfish } from '../../../contract-tests/apis/brainfish/dialect.ts';
import { dialect as orchestration } from '../../../contract-tests/apis/orchestration/dialect.ts';
import { operationsOf } from '../../../contract-tests/engine/checks/contract.ts';
import { formats } from '../../../contract-tests/engine/checks/formats.ts';
import type { ScreenIndex } from '../../../contract-tests/har/screens.ts';
import type { Schema } from '../../../openapi/lib/document.ts';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { Contract } from '../../../server/core/contract.ts';
import { withNulSearch } from '../../../server/core/validator-errors.ts';
import { requestAjv } from '../../../server/core/validators.ts';
import { withoutDocs } from './slim-spec.ts';

/** A module that gives the screen when it is called with the suite's formats. */
function moduleOf(ajv: Ajv2020, schema: unknown): string {
  const code = standaloneCode(ajv, ajv.compile(schema as Schema));
  return `module.exports = (formats) => {\nconst module = {};\n${code}\nreturn module.exports;\n};\n`;
}

/** Writes `dist/screens`, which `contract-tests/har/screens.ts` reads. Each screen has a file, so a run loads only those that it needs. */
export function writeScreens(): void {
  const folder = packagePath('dist', 'screens');
  const forBodies = requestAjv({ messages: false, code: { source: true } });
  const forShapes = new Ajv2020({
    strict: false,
    messages: false,
    // Ajv then writes flat code, which costs half as much to warm up as its nested code.
    allErrors: true,
    formats,
    code: { source: true, formats: _`formats` },
  });
  const files = new Map<string, string>();
  const fileOf = (ajv: Ajv2020, schema: unknown): string => {
    const key = JSON.stringify([ajv === forBodies, schema]);
    const file = files.get(key) ?? `${files.size}.cjs`;
    if (!files.has(key)) writeFileSync(`${folder}/${file}`, moduleOf(ajv, schema));
    files.set(key, file);
    return file;
  };

  mkdirSync(folder);
  const index: ScreenIndex = {};
  for (const operation of [orchestration, brainfish].flatMap(operationsOf)) {
    const { operationId, spec, dialect, requestBody, responses } = operation;
    const parts: ScreenIndex[string] = {};
    const body = requestBody && Contract.of({ spec }, 'spec').bodySchema(operation);
    if (body) parts.body = fileOf(forBodies, withoutDocs(withNulSearch(body)));
    for (const status of Object.keys(responses).map(Number)) {
      const promised = dialect.promisedShape(operation, status);
      if (promised) parts[status] = fileOf(forShapes, promised.schema);
    }
    index[operationId] = parts;
  }
  writeFileSync(`${folder}/index.json`, JSON.stringify(index));
}
