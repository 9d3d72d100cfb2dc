import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CopyButton } from './copy-button.tsx';
import { mainExchange, OutcomeView, Status } from './outcome.tsx';
import type { Outcome } from './runner/types.ts';
import { reset, run, useSandboxEvent } from './sandbox.tsx';
import { SourceText } from './source-text.tsx';
import { keep, recall } from './tab-storage.ts';

export interface SampleProps {
  /** Tells it from the site's other samples. */
  id: string;
  /** By language. */
  sources: Record<string, string>;
  /** What it gets after a reset. Undefined when it cannot run in the page. */
  status: number | undefined;
}

const labels: Record<string, string> = { sh: 'curl', js: 'SDK' };

const choices = new EventTarget();
let chosenLanguage = recall('language') ?? 'sh';

// Firefox, for one, gives each file a storage of its own.
const lasting =
  location.protocol === 'file:'
    ? 'From disk, some browsers start each page with the demo data again.'
    : 'Its data lasts in this tab until you reset it.';

/** One choice holds for every sample. */
function useLanguage(): [string, (language: string) => void] {
  const [language, setLanguage] = useState(chosenLanguage);
  useEffect(() => {
    const follow = (): void => setLanguage(chosenLanguage);
    choices.addEventListener('change', follow);
    return () => choices.removeEventListener('change', follow);
  }, []);
  const choose = (next: string): void => {
    chosenLanguage = next;
    keep('language', next);
    setLanguage(next);
    choices.dispatchEvent(new Event('change'));
  };
  return [language, choose];
}

interface EditorProps {
  language: string;
  source: string;
  onChange(source: string): void;
  onRun(): void;
}

/** A transparent text area over the highlighted text, so that typing, undo and selection are the browser's own. */
function Editor({ language, source, onChange, onRun }: EditorProps): JSX.Element {
  return (
    <div class="editor">
      <div aria-hidden="true">
        <SourceText language={language} source={`${source}\n`} />
      </div>
      <textarea
        aria-label="Request"
        value={source}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && onRun()}
      />
    </div>
  );
}

export function Sample({ id, sources, status }: SampleProps): JSX.Element {
  const languages = Object.keys(sources);
  const [chosen, choose] = useLanguage();
  const language = languages.includes(chosen) ? chosen : (languages[0] ?? chosen);
  const [texts, setTexts] = useState(() =>
    Object.fromEntries(languages.map((name) => [name, recall(`edit ${id} ${name}`) ?? sources[name]])),
  );
  const [result, setResult] = useState<{ outcome: Outcome; wasEdited: boolean }>();
  const [isRunning, setRunning] = useState(false);
  const answer = useRef<HTMLDivElement>(null);
  useSandboxEvent('reset', () => setResult(undefined));
  useEffect(() => {
    if (result) answer.current?.querySelector('.failed, .main summary')?.scrollIntoView({ block: 'nearest' });
  }, [result]);

  const source = texts[language] ?? '';
  const isEdited = source !== sources[language];
  const edit = (text: string): void => {
    setTexts({ ...texts, [language]: text });
    keep(`edit ${id} ${language}`, text === sources[language] ? undefined : text);
  };
  const start = async (): Promise<void> => {
    if (isRunning) return;
    setRunning(true);
    setResult({ outcome: await run(language, source), wasEdited: isEdited });
    setRunning(false);
  };
  const isSpoiled =
    result && !result.wasEdited && !result.outcome.neverRan && mainExchange(result.outcome)?.status !== status;

  return (
    <>
      <div class="bar">
        {languages.map((name) => (
          <button
            key={name}
            type="button"
            class="language"
            aria-pressed={name === language}
            onClick={() => choose(name)}
          >
            {labels[name]}
          </button>
        ))}
        <span class="gap" />
        {isEdited && (
          <button type="button" onClick={() => edit(sources[language] ?? '')}>
            Undo edits
          </button>
        )}
        <CopyButton text={source} />
      </div>
      {status === undefined ? (
        <SourceText language={language} source={source} />
      ) : (
        <>
          <Editor key={language} language={language} source={source} onChange={edit} onRun={start} />
          <div class="actions">
            <button type="button" class="run" aria-busy={isRunning} onClick={start}>
              {status < 400 || isEdited ? 'Run' : 'Provoke this error'}
            </button>
            <p class="stated">
              Gives <Status status={status} /> on the demo data. You can edit it. It runs against a sandbox in this
              page, whatever the URL's host. {lasting}
              {source.includes('/sandbox/') && ' Outside this page it needs brainkit serve --sandbox.'}
            </p>
          </div>
          <div ref={answer} class="outcome" aria-live="polite">
            {isSpoiled && (
              <p class="changed">
                Earlier runs have changed the sandbox.{' '}
                <button type="button" onClick={() => reset().then(start)}>
                  Reset and run again
                </button>
              </p>
            )}
            {result && <OutcomeView outcome={result.outcome} />}
          </div>
        </>
      )}
    </>
  );
}
