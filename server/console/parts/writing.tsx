import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Save, useAction, useSettled } from '../hooks.ts';
import { Button, type ButtonProps, Failure, Row, Rows } from './layout.tsx';

/** Whether the token may write. */
export const Writable = createContext(false);

export function IfWritable({ children }: { children: ComponentChildren }): VNode {
  return <>{useContext(Writable) && children}</>;
}

/** A button that opens a form. */
export interface FormAction {
  label: string;
  open(): void;
}

/** A button that writes at once, or after a question. */
export interface WriteAction extends Pick<ButtonProps, 'label' | 'kind'> {
  /** A function can ask the server first. An empty question is not asked. */
  question?: string | (() => Promise<string>);
  write(): Promise<unknown>;
  done: string;
}

export type RowAction = FormAction | WriteAction;

export interface ActionRow {
  key: string;
  /** What its buttons act on. */
  name: string;
  content: ComponentChildren;
  actions: RowAction[];
}

/** Rows with buttons that write. A refusal appears in the row that was pressed, or above the rows if it has gone. */
export function ActionRows({ rows, empty, save }: { rows: ActionRow[]; empty: string; save: Save }): VNode {
  const action = useAction();
  // A refusal comes with newer rows, so another button may now be under the pointer.
  const isSettled = useSettled(action.error);
  const busy = action.busy || (!!action.error && !isSettled);
  const [pressedKey, setPressedKey] = useState<string>();
  const list = useRef<HTMLDivElement>(null);
  const isPressedGone = pressedKey !== undefined && !rows.some(({ key }) => key === pressedKey);
  useLayoutEffect(() => {
    // The keyboard's focus has gone with the row.
    if (isPressedGone && document.activeElement === document.body) list.current?.focus({ preventScroll: true });
  }, [isPressedGone]);

  const buttonFor = (row: ActionRow, item: RowAction): VNode => {
    if ('open' in item) return <Button label={item.label} of={row.name} onClick={item.open} />;
    const { question, write, done, ...look } = item;
    const press = (): void => {
      setPressedKey(row.key);
      action.run(`${look.label} ${row.name}`, async () => {
        const asked = typeof question === 'function' ? await question() : question;
        if (!asked || confirm(asked)) await save(write, done);
      });
    };
    return <Button {...look} of={row.name} action={{ busy }} onClick={press} />;
  };
  return (
    <div ref={list} class="rows" tabIndex={-1}>
      <Failure error={isPressedGone && action.error} />
      <Rows empty={empty}>
        {rows.map((row) => (
          <Row
            key={row.key}
            actions={<IfWritable>{row.actions.map((item) => buttonFor(row, item))}</IfWritable>}
            error={row.key === pressedKey && action.error}
          >
            {row.content}
          </Row>
        ))}
      </Rows>
    </div>
  );
}

/** A card's button that opens a form for something new. */
export function AddButton({ label, onClick }: Pick<ButtonProps, 'label' | 'onClick'>): VNode {
  return (
    <IfWritable>
      <Button label={label} kind="primary" onClick={onClick} />
    </IfWritable>
  );
}
