import { useEffect, useState } from "preact/hooks";

/** Lets a drag or a half-typed number end before any work starts. */
const SETTLE_MS = 200;

/** Runs `work` once `inputs` have settled, and cancels it when they change. Returns the way to stop it. */
export function useSearch(
  work: (signal: AbortSignal) => Promise<void>,
  inputs: unknown[],
): { running: boolean; stop(): void } {
  const [current, setCurrent] = useState<AbortController>();
  useEffect(() => {
    const controller = new AbortController();
    const timer = setTimeout(async () => {
      await work(controller.signal);
      setCurrent((latest) => (latest === controller ? undefined : latest));
    }, SETTLE_MS);
    setCurrent(controller);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, inputs);
  return {
    running: current !== undefined,
    stop() {
      current?.abort();
      setCurrent(undefined);
    },
  };
}
