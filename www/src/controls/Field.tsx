/** The frame of a setting: where its refusal shows, and its marks as an example or a changed rule. */

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { getAt, isWithin, same } from "../model/paths";
import { useEditor, usePick } from "./editor";
import { t } from "./messages";

/** True inside `Rules`. */
export const InRules = createContext(false);

export function Problem({ children, id }: { children: ComponentChildren; id?: string }): JSX.Element {
  return (
    <p class="problem" role="alert" id={id}>
      {children}
    </p>
  );
}

export function Hint({ children }: { children: ComponentChildren }): JSX.Element | null {
  return children ? <p class="hint">{children}</p> : null;
}

export const useFaultAt = (path: string | undefined): string | undefined =>
  usePick(({ fault }) => (path !== undefined && fault?.field === path ? fault.message : undefined));

/** Whether the value at this path is still the preset's made-up one. */
export const useIsExample = (path: string | undefined): boolean =>
  usePick(({ examples }) => path !== undefined && examples.some((example) => isWithin(path, example)));

/** Says so while the value at this very path is an example. What lies below it is not marked again. */
export function ExampleMark({ path }: { path: string | undefined }): JSX.Element | null {
  const isExample = usePick(({ examples }) => path !== undefined && examples.includes(path));
  return isExample ? <span class="example">{t.example}</span> : null;
}

/** Whether a refusal can be seen. Two controls may edit one setting, and it is enough to see it at one. */
const isRefusalShown = (): boolean =>
  Array.from(document.querySelectorAll("[data-path] > .problem")).some((each) => !each.closest("details:not([open])"));

/** Opens the folds that hide a field. */
export function revealField(field: HTMLElement): void {
  for (let fold = field.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}

interface FieldProps {
  /** A refusal shows at the field with the longest path that its own path starts with. */
  path?: string;
  class?: string;
  hint?: ComponentChildren;
  children: ComponentChildren;
}

export function Field({ path, class: kind = "", hint, children }: FieldProps): JSX.Element {
  const editor = useEditor();
  const message = useFaultAt(path);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (path === undefined ? undefined : editor.placeField(path)), [path, editor]);
  useLayoutEffect(() => {
    if (message && frame.current && !isRefusalShown()) revealField(frame.current);
  }, [message]);
  return (
    <div class={`field ${kind}`} data-path={path} ref={frame}>
      {children}
      {message && <Problem>{message}</Problem>}
      <Hint>{hint}</Hint>
    </div>
  );
}

interface ResetProps {
  path: string | undefined;
  label: string;
  onReset(original: unknown): void;
}

/** Inside `Rules`, a button that appears once the setting has left the preset. */
export function ResetMark({ path, label, onReset }: ResetProps): JSX.Element | null {
  const inRules = useContext(InRules);
  const original = usePick((editor) => {
    if (!inRules || path === undefined) return undefined;
    const usual = getAt(editor.baseline, path);
    return same(usual, getAt(editor.scenario, path)) ? undefined : usual;
  });
  // A setting that the preset lacks has no value to go back to.
  if (original === undefined) return null;
  return (
    <button
      type="button"
      class="reset"
      aria-label={t.reset(label)}
      title={t.reset(label)}
      onClick={() => onReset(original)}
    >
      ↺
    </button>
  );
}

/** What every control takes. It edits the scenario at `path`, unless given `value` or `onChange`. */
export interface Bound<T> {
  path?: string;
  value?: T;
  onChange?(value: T): void;
  label: string;
  hint?: ComponentChildren;
  /** As a tile, it takes the room of two. */
  wide?: boolean;
}

export function useBinding<T>(props: Omit<Bound<T>, "label">): [T | undefined, (value: T) => void] {
  const { set } = useEditor();
  const { path } = props;
  const isGiven = "value" in props || path === undefined;
  const stored = usePick((editor) => (isGiven ? undefined : (getAt(editor.scenario, path) as T | undefined)));
  return [isGiven ? props.value : stored, props.onChange ?? ((next) => path !== undefined && set(path, next))];
}
