import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { Problem } from "../controls/Field";
import { page } from "../model/store";
import { t } from "./messages";

function Failed({ retry }: { retry(): void }): JSX.Element {
  const now = page.value;
  const [failedAt] = useState(now);
  useLayoutEffect(() => {
    if (now !== failedAt) retry();
  }, [now]);
  return <Problem>{t.cannotDraw}</Problem>;
}

/** Keeps a part that fails to draw from taking the page with it, and tries again at the next change. */
export function Guard({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, reset] = useErrorBoundary((thrown) => console.error(thrown));
  return error ? <Failed retry={reset} /> : children;
}
