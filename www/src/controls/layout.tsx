/** What groups controls and results. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { usePick } from "./editor";
import { t } from "./messages";

interface Titled {
  title: string;
  children: ComponentChildren;
}

/** Controls under a small heading. */
export function Section({ title, children }: Titled): JSX.Element {
  return (
    <section class="section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Closed until wanted. Its content is made on first opening, or when a refusal may lie in it. */
export function Fold({
  title,
  summary,
  open,
  children,
}: Titled & { summary?: ComponentChildren; open?: boolean }): JSX.Element {
  const isRefused = usePick(({ fault }) => fault !== undefined);
  const [startsOpen] = useState(open);
  const [opened, setOpened] = useState(open);
  return (
    <details class="fold" open={startsOpen} onToggle={() => setOpened(true)}>
      <summary>
        <span class="name">{title}</span>
        {summary && <span class="hint">{summary}</span>}
      </summary>
      {(opened || isRefused) && children}
    </details>
  );
}

/** Controls side by side, wrapping on a narrow screen. */
export function Row({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="cells">{children}</div>;
}

/** A card of results. `aside` sits at the right of the title. */
export function Card({ title, aside, children }: Titled & { aside?: ComponentChildren }): JSX.Element {
  return (
    <section class="card">
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function Progress({ value }: { value: number | undefined }): JSX.Element | null {
  return value === undefined ? null : <progress aria-label={t.progress} value={value} />;
}
