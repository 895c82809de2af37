/** A section of the page that a drag redraws only while it is in view. */

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { EditorMemo } from "./EditorMemo";
import { EditorContext } from "./editor";
import { isSliding, useReleased } from "./sliding";

function useInView(element: RefObject<HTMLElement>): boolean {
  const [inView, setInView] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { isIntersecting } of entries) setInView(isIntersecting);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return inView;
}

export function Panel({ class: kind, children }: { class?: string; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const inView = useInView(element);
  const editor = useContext(EditorContext);
  const newest = useMemo(() => ({}), [editor, children]);
  const released = useReleased(newest);
  // Held past the release, so that each panel catches up in a task of its own.
  const held = useRef(false);
  held.current = !inView && released !== newest && (held.current || isSliding());
  return (
    <section class={kind} ref={element}>
      <EditorMemo on={[held.current ? released : newest]}>{children}</EditorMemo>
    </section>
  );
}
