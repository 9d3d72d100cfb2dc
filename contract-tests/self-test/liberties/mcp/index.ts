import type { Liberty } from '../../proxy/liberty.ts';
import { oauthLiberties } from './oauth.ts';
import { protocolLiberties } from './protocol.ts';
import { vendorLiberties } from './vendor.ts';

export const mcpLiberties: Liberty[] = [...vendorLiberties, ...protocolLiberties, ...oauthLiberties];
