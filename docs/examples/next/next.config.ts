import type { NextConfig } from 'next';

// Your app would have one of these settings. The example takes each, so that each is tested.
const settings = ['no-store', 'components', 'force-cache'];
const { CACHE = 'no-store' } = process.env;
if (!settings.includes(CACHE)) throw new Error(`CACHE must be one of ${settings.join(', ')}`);

const cacheComponents = CACHE === 'components';

export default { cacheComponents, partialPrefetching: cacheComponents, env: { CACHE } } satisfies NextConfig;
