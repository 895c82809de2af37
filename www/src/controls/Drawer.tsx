/** One row of the list of questions under the first screen, and what a tap on it opens. */

import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { leads } from "../model/state";
import { amend, openSection, page } from "../model/store";
import { usePick } from "./editor";

interface RowProps {
  id: string;
  title: string;
  /** A few words at the right. */
  note?: string;
}

interface DrawerProps extends RowProps {
  class?: string;
  startsOpen?: boolean;
  /** It holds only settings, so a link made while it is open still opens on the answer. */
  unlinked?: boolean;
  /** Its controls. They are also made, unseen, when a refusal may lie among them. */
  inputs?: ComponentChildren;
  /** Made only while it is open. */
  children?: ComponentChildren;
}

/** Opens a section and brings it into view. */
export function showSection(id: string): void {
  const drawer = document.querySelector<HTMLDetailsElement>(`details[data-section="${CSS.escape(id)}"]`);
  if (!drawer) return;
  drawer.open = true;
  drawer.querySelector("summary")?.focus({ preventScroll: true });
  // Its content is made after the toggle event, and the page may be too short to scroll until then.
  setTimeout(() => drawer.scrollIntoView(), 50);
}

function RowText({ title, note }: Omit<RowProps, "id">): JSX.Element {
  return (
    <>
      <span class="name">{title}</span> {note && <span class="hint">{note}</span>}
    </>
  );
}

export function Drawer(props: DrawerProps): JSX.Element {
  const { id, title, note, startsOpen = false, unlinked, inputs, children } = props;
  const isLinked = useMemo(() => computed(() => openSection.value === id), [id]).value;
  const [open, setOpen] = useState(startsOpen || isLinked);
  // Controls stay once made, so that closing the drawer loses no half-typed text.
  const hasInputs = useRef(false);
  hasInputs.current ||= open;
  const isRefused = usePick((editor) => Boolean(inputs) && editor.fault !== undefined);

  useLayoutEffect(() => {
    if (isLinked) setOpen(true);
  }, [isLinked]);
  useLayoutEffect(() => {
    if (isLinked && page.peek().borrowed) showSection(id);
  }, []);

  function toggle(isOpen: boolean): void {
    if (isOpen === open) return;
    setOpen(isOpen);
    // A guide stays while its reader looks into a section, say to change a rule.
    if (unlinked || leads({ open: openSection.peek() })) return;
    if (isOpen || isLinked) amend({ open: isOpen ? id : undefined });
  }

  return (
    <details
      class={`drawer ${props.class ?? ""}`}
      data-section={id}
      open={open}
      onToggle={(event) => toggle(event.currentTarget.open)}
    >
      <summary>
        <RowText title={title} note={note} />
      </summary>
      <div class="body">
        {(hasInputs.current || isRefused) && inputs}
        {open && children}
      </div>
    </details>
  );
}

/** A row of the same list that acts at once. */
export function DrawerButton({ id, onClick, ...text }: RowProps & { onClick(): void }): JSX.Element {
  return (
    <button type="button" class="row" data-section={id} onClick={onClick}>
      <RowText {...text} />
    </button>
  );
}
