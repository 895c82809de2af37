import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Problem } from "../controls/Field";
import { t } from "./messages";

/** Keeps a part that fails to draw from taking the page with it, and tries again when `retry` changes. */
export function Guard({ retry, children }: { retry: unknown; children: ComponentChildren }): ComponentChildren {
  const [error, reset] = useErrorBoundary((thrown) => console.error(thrown));
  useLayoutEffect(() => {
    if (error) reset();
  }, [retry]);
  return error ? <Problem>{t.cannotDraw}</Problem> : children;
}
