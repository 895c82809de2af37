import { isObject } from "../model/paths";
import { amend, page } from "../model/store";

/**
 * What has been entered in a tool, and a way to add to it. It lies in the link's `view`, so it outlasts a
 * change of language and reaches whoever opens the link. It may come from outside: check a value before use.
 */
export function keptFor(tool: string): [Record<string, unknown>, (change: Record<string, unknown>) => void] {
  const entered = (view: Record<string, unknown> | undefined): Record<string, unknown> => {
    const kept = view?.[tool];
    return isObject(kept) ? kept : {};
  };
  function keep(change: Record<string, unknown>): void {
    const view = page.peek().state?.view;
    amend({ view: { ...view, [tool]: { ...entered(view), ...change } } });
  }
  return [entered(page.value.state?.view), keep];
}

export const numberWithin = (value: unknown, [least, most]: readonly [number, number]): number | undefined =>
  typeof value === "number" && value >= least && value <= most ? value : undefined;
