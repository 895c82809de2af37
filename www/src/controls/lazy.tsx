import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "./messages";

/**
 * A component whose code is fetched when it is first drawn. Call it at a module's top level:
 * `const Rules = lazy(async () => (await import("./Rules")).Rules)`.
 */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<{ Content?: ComponentType<Props>; failed?: boolean }>({});

  function fetchCode(): void {
    if (loaded.peek().Content) return;
    load().then(
      (Content) => {
        loaded.value = { Content };
      },
      () => {
        loaded.value = { failed: true };
      },
    );
  }

  return function Lazy(props: Props): JSX.Element {
    useLayoutEffect(fetchCode, []);
    const { Content, failed } = loaded.value;
    if (Content) return <Content {...props} />;
    if (!failed) return <progress class="waiting" aria-label={t.loading} />;
    // A browser remembers a module that failed to load, so only a reload asks for it again.
    return (
      <p class="problem" role="alert">
        {t.notLoaded}{" "}
        <button type="button" onClick={() => location.reload()}>
          {t.reload}
        </button>
      </p>
    );
  };
}
