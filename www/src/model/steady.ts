import { computed, type ReadonlySignal } from "@preact/signals";
import { same } from "./paths";

/** Like `computed`, but a result that is `equal` to the last is no change, and wakes nothing. */
export function steady<T>(compute: () => T, equal: (a: T, b: T) => boolean = same): ReadonlySignal<T> {
  let last: { value: T } | undefined;
  return computed(() => {
    const value = compute();
    if (!last || !equal(last.value, value)) last = { value };
    return last.value;
  });
}
