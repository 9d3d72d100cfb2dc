import type { JSX } from 'preact';
import { highlighted } from './highlight.ts';

export function SourceText({ language, source }: { language: string; source: string }): JSX.Element {
  return (
    <pre>
      <code dangerouslySetInnerHTML={{ __html: highlighted(language, source) }} />
    </pre>
  );
}
