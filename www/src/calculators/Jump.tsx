/** On a phone, advice lies screens below the settings that it answers. This is the way there. */

import type { JSX } from "preact";

const ID = "next-move";

/** Marks the one card of advice that `Jump` leads to. */
export function JumpTarget({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <div id={ID} tabIndex={-1}>
      {children}
    </div>
  );
}

function jump(): void {
  const target = document.getElementById(ID);
  target?.focus({ preventScroll: true });
  target?.scrollIntoView();
}

export function Jump({ label }: { label: string }): JSX.Element {
  return (
    <button type="button" class="link jump" onClick={jump}>
      {label}
      <span aria-hidden="true">&nbsp;↓</span>
    </button>
  );
}
