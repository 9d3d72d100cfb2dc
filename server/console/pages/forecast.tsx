import type { VNode } from 'preact';
import type { BrainfishSchemas } from '../../../sdk/index.ts';
import { Notice } from '../parts/layout.tsx';

type Review = BrainfishSchemas['SuggestionReview'];

function effectOf({ suggestion, isPublished, before }: Review): string {
  const target = isPublished ? 'published document' : 'draft';
  if (suggestion.kind === 'change') return `Accepting changes a ${target}.`;
  if (before) return `The document that this made has been restored. Accepting changes that ${target}.`;
  const home = suggestion.collectionId ? '' : ' Its collection has been deleted, so it goes in the first one.';
  return `Accepting creates a ${target}.${home}`;
}

/** Says what accepting would do. */
export function Forecast({ review, overwriteButton }: { review: Review; overwriteButton: VNode }): VNode | null {
  const { suggestion, outcome, before } = review;
  switch (outcome) {
    case 'applies':
      return <Notice tone="good">{effectOf(review)}</Notice>;
    case 'merges':
      return <Notice tone="good">{effectOf(review)} It has been edited since, and those edits are kept.</Notice>;
    case 'conflict':
      return (
        <Notice tone="warn">
          {effectOf(review)} It has been edited since, and the two cannot be merged. Overwriting removes the lines
          marked − below.
          {overwriteButton}
        </Notice>
      );
    case 'too_large':
      return <Notice tone="warn">The document would pass 2 MB, so this cannot be accepted.</Notice>;
    default:
      return suggestion.kind === 'change' && !before ? (
        <Notice tone="warn">The document's earlier text was not kept.</Notice>
      ) : null;
  }
}
