/** The frame of a setting: where its refusal shows, and its mark when a rule was changed. */

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { getAt, same } from "../model/paths";
import { useEditor } from "./editor";
import { t } from "./messages";

/** Inside `Rules`, the scenario that counts as unchanged. */
export const Baseline = createContext<unknown>(undefined);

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

export function useFaultAt(path: string | undefined): string | undefined {
  const { fault } = useEditor();
  return path !== undefined && fault?.field === path ? fault.message : undefined;
}

interface FieldProps {
  /** A refusal shows at the field with the longest path that its own path starts with. */
  path?: string;
  class?: string;
  hint?: ComponentChildren;
  children: ComponentChildren;
}

export function Field({ path, class: kind = "", hint, children }: FieldProps): JSX.Element {
  const message = useFaultAt(path);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (let node = message ? frame.current?.parentElement : null; node; node = node.parentElement) {
      if (node instanceof HTMLDetailsElement) node.open = true;
    }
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

export function ResetMark({ path, label, onReset }: ResetProps): JSX.Element | null {
  const { scenario } = useEditor();
  const baseline = useContext(Baseline);
  const original = path === undefined ? undefined : getAt(baseline, path);
  // A setting that the preset lacks has no value to go back to.
  if (path === undefined || original === undefined || same(original, getAt(scenario, path))) return null;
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
}

export function useBinding<T>(props: Omit<Bound<T>, "label">): [T | undefined, (value: T) => void] {
  const { scenario, set } = useEditor();
  const { path } = props;
  const value = "value" in props || path === undefined ? props.value : (getAt(scenario, path) as T | undefined);
  return [value, props.onChange ?? ((next) => path !== undefined && set(path, next))];
}
