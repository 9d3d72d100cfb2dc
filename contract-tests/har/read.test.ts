import { mkdirSync, symlinkSync, truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { harEntry, harText, scratchFiles } from '../test/har.ts';
import { entriesOf, largestFileMegabytes, loadHar } from './read.ts';
import { splitHar } from './split.ts';

const entriesAt = (path) => [...entriesOf(loadHar(path))];
const read = (content) => entriesAt(scratchFiles()('app.har', content));
const only = (fields) => read(harText([harEntry({ url: '/v1/documents', ...fields })]))[0];
const sound = harText([harEntry({ url: '/v1/documents?token=SECRET', body: { title: 'Café 日本 "\\' } })]);

test('a file is split into the entries that JSON.parse finds', () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'"\\,{}[]é', '"entries"') });
  const value = fc.oneof(fc.jsonValue({ maxDepth: 3 }), tricky, fc.dictionary(tricky, fc.array(tricky)));
  const property = fc.property(fc.array(value), value, fc.nat(2), (entries, other, indent) => {
    const text = JSON.stringify({ log: { pages: [{ entries: [other] }], entries, after: other } }, null, indent);
    const bytes = Buffer.from(text);
    expect(splitHar(bytes).entries.map(({ start, end }) => JSON.parse(bytes.subarray(start, end)))).toEqual(
      JSON.parse(text).log.entries,
    );
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['a BOM', `\ufeff${sound}`],
  ['CRLF', sound.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\ufeff${sound}`, 'utf16le')],
])('a file with %s reads as a clean one', (_name, content) => {
  expect(read(content)[0].response()).toEqual(read(sound)[0].response());
});

test('entries come in the order in which they began', () => {
  const entries = [30, 10, 20].map((at) => harEntry({ url: `/${at}`, at, body: '"startedDateTime":"2030-01-01"' }));
  const decoys = { comment: 'startedDateTime', _page: { startedDateTime: '2030-01-01' } };
  const reordered = entries.map(({ startedDateTime, ...rest }, index) =>
    index === 0 ? { startedDateTime, ...decoys, ...rest } : { ...decoys, ...rest, startedDateTime },
  );
  expect(read(harText(reordered)).map(({ url }) => url.slice(-2))).toEqual(['10', '20', '30']);
});

test.each([
  ['is empty', ' \n'],
  ['is a zip archive. Unzip it', zipSync({ 'har.har': Buffer.from(sound) })],
  ['is compressed with gzip', gzipSync(sound)],
  ['is not a HAR file: it is no JSON object', 'SECRET'],
  ['is not a HAR file: it has no log.entries', '{"SECRET": 1}'],
  ['is not a HAR file: it has no log.entries', '{"other": {"entries": []}}'],
  ['is not a HAR file: entry 1 lacks', harText([{ SECRET: 1 }])],
  ['is not valid JSON in entry 1', sound.replace('"GET"', 'SECRET')],
  ['is not valid JSON in entry 2', sound.replace(/\]\s*\}\s*\}$/, ',]}}')],
  ['is not valid JSON', `${sound}SECRET`],
  ['is not valid JSON', `${sound},${sound}`],
  ['has millions of values', `{"log":{"entries":[[${'[],'.repeat(2_500_000)}1]]}}`],
])('a file that %s is refused by name, and not quoted', (problem, content) => {
  expect(() => read(content)).toThrow(`app.har ${problem}`);
  expect(() => read(content)).not.toThrow('SECRET');
});

test('a file that is cut anywhere is refused', () => {
  for (let length = 1; length < sound.length; length++)
    expect(() => splitHar(Buffer.from(sound.slice(0, length)))).toThrow('ends in the middle');
});

test('a missing file, a folder and an oversized file are refused by name', () => {
  const file = scratchFiles();
  truncateSync(file('big.har', ''), largestFileMegabytes * 2 ** 20 + 1);
  mkdirSync(file('folder'));
  expect(() => loadHar(file('big.har'))).toThrow('big.har is larger than 500 MB');
  expect(() => loadHar(file('none.har'))).toThrow('none.har does not exist');
  expect(() => loadHar(file('folder'))).toThrow('folder is not a file');
});

test('base64 is decoded on both sides', () => {
  const content = { text: Buffer.from('"é"').toString('base64'), encoding: 'base64' };
  const entry = only({ content, request: { postData: content } });
  expect([entry.request().body, entry.response().body]).toEqual(['"é"', '"é"']);
});

test('a body that was left out is told from an empty one', () => {
  const bodyWith = (fields) => only({ method: 'POST', ...fields }).request().body;
  expect([bodyWith({}), bodyWith({ sent: '', sentHeaders: { 'Content-Length': 0 } })]).toEqual(['', '']);
  expect(bodyWith({ sent: '' })).toBeUndefined();
  expect(bodyWith({ sentHeaders: { 'Content-Length': 7 }, request: { bodySize: 0 } })).toBeUndefined();
  expect(only({ body: '' }).response().body).toBeUndefined();
  expect(only({ headers: { 'content-length': 0 } }).response().body).toBe('');
  expect(only({ headers: { 'content-encoding': 'gzip' }, body: `${gzipSync('{}')}` }).response().body).toBeUndefined();
});

test("attached bodies are read from the file's own folder, and from no other", () => {
  const [file, outside] = [scratchFiles(), scratchFiles()('other.json', '2')];
  file('body.json', '1');
  symlinkSync(outside, file('link.json'));
  const names = ['body.json', 'gone.json', outside, 'link.json', '.'];
  const path = file('app.har', harText(names.map((_file) => harEntry({ url: '/', content: { _file } }))));
  expect(entriesAt(path).map((entry) => entry.response().body)).toEqual(['1', ...Array(4).fill(undefined)]);
});
