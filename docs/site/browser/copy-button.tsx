import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

const shownForMs = 1500;

async function copy(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A page that is served by plain HTTP from another machine has no clipboard API.
  const fill = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
  };
  document.addEventListener('copy', fill, { once: true });
  if (!document.execCommand('copy')) throw new Error('The browser refused to copy');
}

export function CopyButton({ text }: { text: string }): JSX.Element {
  const [label, setLabel] = useState('Copy');
  const onClick = async (): Promise<void> => {
    setLabel(
      await copy(text).then(
        () => 'Copied',
        () => 'Not copied',
      ),
    );
    setTimeout(() => setLabel('Copy'), shownForMs);
  };
  return (
    <button type="button" class="copy" aria-live="polite" onClick={onClick}>
      {label}
    </button>
  );
}
