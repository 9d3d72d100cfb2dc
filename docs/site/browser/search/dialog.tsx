import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { lazyScript, siteRoot } from '../site-root.ts';
import { type Hit, searcher } from './engine.ts';
import type { SearchEntry } from './entry.ts';

type Find = (query: string) => Hit[];

const loadEntries = lazyScript<SearchEntry[]>('search.js', 'brainkitSearch');

const kindLabels: Record<SearchEntry['kind'], string> = {
  page: 'Page',
  section: 'Section',
  operation: 'Operation',
  tool: 'MCP tool',
  error: 'Error',
  field: 'Field',
  rule: 'Rule',
  command: 'Command',
  flag: 'Flag',
  project: 'Project',
};

function Marked({ text, terms }: { text: string; terms: string[] }): JSX.Element {
  // A term is only letters and digits.
  const parts = terms.length > 0 ? text.split(RegExp(`((?<![a-z])(?:${terms.join('|')})[a-z]*)`, 'i')) : [text];
  return <>{parts.map((part, index) => (index % 2 === 1 ? <mark key={index}>{part}</mark> : part))}</>;
}

function isShortcut({ key, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
  const isTyping = target instanceof HTMLElement && target.matches('input, textarea');
  return ctrlKey || metaKey ? key === 'k' : key === '/' && !isTyping;
}

export function Search(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [engine, setEngine] = useState<{ find?: Find; problem?: string }>({});
  const [query, setQuery] = useState('');
  const [selected, setSelected] = useState(0);
  const hits = useMemo(() => (query.trim() ? (engine.find?.(query) ?? []) : []), [engine, query]);
  const linkOf = (index: number): HTMLElement | null => document.getElementById(`site.hit-${index}`);

  const open = (): void => {
    dialog.current?.showModal();
    dialog.current?.querySelector('input')?.select();
    if (engine.find) return;
    loadEntries().then(
      (entries) => setEngine({ find: searcher(entries) }),
      (error: Error) => setEngine({ problem: error.message }),
    );
  };
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!isShortcut(event)) return;
      event.preventDefault();
      open();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Enter' && !event.isComposing) {
      // The key would otherwise go on to the button that gets the focus back, and open the dialog again.
      event.preventDefault();
      linkOf(selected)?.click();
    }
    if (!step || hits.length === 0) return;
    event.preventDefault();
    const next = (selected + step + hits.length) % hits.length;
    setSelected(next);
    linkOf(next)?.scrollIntoView({ block: 'nearest' });
  };
  const close = (): void => dialog.current?.close();
  const emptyText = !query.trim()
    ? 'Try an operationId, a tool, an error code, a field or a few words.'
    : engine.find
      ? `Nothing matches “${query}”.`
      : 'Loading…';

  return (
    <>
      <button type="button" class="open-search" aria-keyshortcuts="/ Control+K Meta+K" onClick={open}>
        Search <kbd>/</kbd>
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog already */}
      <dialog ref={dialog} aria-label="Search" onClick={({ target }) => target === dialog.current && close()}>
        <div class="query">
          <input
            role="combobox"
            aria-label="Search the docs"
            aria-controls="site.hits"
            aria-expanded={hits.length > 0}
            aria-activedescendant={hits.length > 0 ? `site.hit-${selected}` : undefined}
            placeholder="Search the docs"
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            value={query}
            onInput={({ currentTarget }) => {
              setQuery(currentTarget.value);
              setSelected(0);
            }}
            onKeyDown={onKeyDown}
          />
          <button type="button" onClick={close}>
            Close
          </button>
        </div>
        <div id="site.hits" class="hits" role="listbox" aria-label="Results" key={query}>
          {hits.map(({ kind, url, title, context, excerpt, terms }, index) => (
            <a
              key={url}
              id={`site.hit-${index}`}
              role="option"
              aria-selected={index === selected}
              href={new URL(url, siteRoot).href}
              onClick={close}
            >
              <span class={`kind ${kind}`}>{kindLabels[kind]}</span>
              <strong>{title}</strong>
              <small>{context}</small>
              <span class="excerpt">
                <Marked text={excerpt} terms={terms} />
              </span>
            </a>
          ))}
        </div>
        {hits.length === 0 && <p role="status">{engine.problem ?? emptyText}</p>}
      </dialog>
    </>
  );
}
