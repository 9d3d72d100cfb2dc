// The server's side of a third API: its handler, its token kind and its demo credential.

import type { Api } from '../../core/api.ts';
import { bearerToken } from '../../core/auth/bearer.ts';
import { identify, unauthenticated } from '../../core/auth/identify.ts';
import { seedOwner, seedToken } from '../../core/auth/seed.ts';
import { HttpError } from '../../core/basics/errors.ts';

export const kitesApi: Api = {
  name: 'kites',
  prefix: '/kites',
  tokenKinds: { licence: { prefix: 'kite_', owner: 'flyer', scopes: [] } },
  handlers: {
    async getKite({ path: { colour } }) {
      if (colour !== 'red') throw new HttpError(404, 'no_such_kite');
      return { status: 200, body: { colour } };
    },
  },
  async admit({ runtime, exchange }) {
    const principal = await identify(runtime, bearerToken(exchange.request.headers) ?? '', ['licence']);
    if (!principal) throw unauthenticated('who_are_you');
    return { context: principal, ownerId: principal.ownerId };
  },
  renderError: ({ status = 400, message }) => ({ status, body: { fault: message } }),
  withDemoCredentials: (seed) => ({ ...seed, flyers: [{ name: 'Demo flyer', licence: 'kite_demo' }] }),
  seed: (seeder) =>
    seeder.each(['flyers'], seeder.source.data.flyers, async (flyer, place) => {
      const ownerId = await seedOwner(seeder, place, 'flyer', flyer);
      await seedToken(seeder, place, flyer.licence, { kind: 'licence', ownerId });
    }),
};
