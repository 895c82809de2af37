/** What the page shows. Every change goes through here, and is a step for the Back button. */

import { computed } from "@preact/signals";
import { page, step, stepInPlace } from "./history";
import { same } from "./paths";
import type { PageState } from "./state";

export { page };

/** The id of the section or tool that a link made now would open on. */
export const openSection = computed(() => page.value.state?.open);

/** An edit. Quick changes under one `gesture` are one step for Back. */
export function change(state: PageState, gesture = ""): void {
  const { state: before, borrowed } = page.peek();
  if (!same(state, before)) step({ state, borrowed }, gesture);
}

/** Changes some of the state's fields; `undefined` removes one. Opening a section is no step for Back. */
export function amend(fields: Partial<PageState>): void {
  const now = page.peek();
  if (!now.state) return;
  const state = { ...now.state, ...fields };
  const gesture = Object.keys(fields).join();
  if (gesture === "open") stepInPlace({ ...now, state });
  else change(state, gesture);
}

/** Shows another question altogether. It is `borrowed` if it came from a link or a file, and not from a save. */
export function visit(state: PageState, borrowed = false): void {
  step({ state, borrowed });
  scrollTo(0, 0);
}
