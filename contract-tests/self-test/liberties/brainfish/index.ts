import type { Liberty } from '../../proxy/liberty.ts';
import { answerLiberties } from './answers.ts';
import { contentLiberties } from './content.ts';
import { errorLiberties } from './errors.ts';
import { findingLiberties } from './finding.ts';
import { furtherLiberties } from './further.ts';
import { sessionLiberties } from './sessions.ts';
import { shapeLiberties } from './shapes.ts';

export const brainfishLiberties: Liberty[] = [
  ...shapeLiberties,
  ...contentLiberties,
  ...findingLiberties,
  ...answerLiberties,
  ...sessionLiberties,
  ...errorLiberties,
  ...furtherLiberties,
];
