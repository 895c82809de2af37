import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { EditorContext } from "./editor";
import { Memo } from "./Memo";

/** A `Memo` that holds the editor still too, since a new context would redraw the controls past a plain one. */
export function EditorMemo({ on, children }: { on: readonly unknown[]; children: ComponentChildren }): JSX.Element {
  const editor = useContext(EditorContext);
  return (
    <Memo on={on}>
      <EditorContext.Provider value={editor}>{children}</EditorContext.Provider>
    </Memo>
  );
}
