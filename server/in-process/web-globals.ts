// Imported first, because the other modules use some of these as they load.

const needed = ['Request', 'Response', 'ReadableStream', 'TextDecoder', 'structuredClone', 'WebAssembly'];
const missing = needed.filter((name) => !(name in globalThis));

if (missing.length > 0) {
  throw new Error(
    `brainkit-sandbox needs ${missing.join(', ')}, which this environment lacks. ` +
      "Jest's jsdom hides Node's own: set testEnvironment to jest-fixed-jsdom, or to node.",
  );
}
