import { useLayoutEffect, useState } from "preact/hooks";

/** Follows `newest` in a task of its own, once it has rested, so that a drag makes short tasks and no long one. */
export function useLater<T extends object | undefined>(newest: T, restMs = 0): T {
  const [value, setValue] = useState(newest);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setValue(newest), restMs);
    return () => clearTimeout(timer);
  }, [newest]);
  return value;
}
