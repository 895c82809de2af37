import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Hint } from "../../controls/Field";
import { download } from "./download";
import { t } from "./messages";
import { type Entry, exportAll, forget, listSaved, type Stored, store } from "./saved";

const nameOf = ({ entry }: Stored): string => entry?.name ?? t.damaged;

/** Reads storage each time it is drawn, and again when another tab writes. */
export function SavedList({ onOpen, children }: { onOpen(entry: Entry): void; children: JSX.Element }): JSX.Element {
  const [removed, setRemoved] = useState<Stored>();
  const [, redraw] = useState<unknown>(undefined);
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  const stored = listSaved();

  function remove(item: Stored): void {
    forget(item);
    setRemoved(item);
  }

  return (
    <>
      <h3>{t.savedList}</h3>
      <Hint>{stored ? stored.length === 0 && t.nothingSaved : t.blocked}</Hint>
      <ul class="saved">
        {stored?.map((item) => (
          <li key={item.key} class="line">
            <button type="button" class="name" disabled={!item.entry} onClick={() => item.entry && onOpen(item.entry)}>
              <span>{nameOf(item)}</span>
              <span class="hint">{item.entry?.saved.slice(0, 10)}</span>
            </button>
            <button type="button" class="icon quiet" aria-label={t.remove(nameOf(item))} onClick={() => remove(item)}>
              ×
            </button>
          </li>
        ))}
      </ul>
      {removed && (
        <p class="hint" role="status">
          {t.removed(nameOf(removed))}{" "}
          <button type="button" class="link" onClick={() => store(removed.text) && setRemoved(undefined)}>
            {t.undo}
          </button>
        </p>
      )}
      <div class="actions">
        <button
          type="button"
          disabled={!stored?.length}
          onClick={() => download("oddsmith-saved.json", exportAll(stored ?? []))}
        >
          {t.exportAll}
        </button>
        {children}
      </div>
    </>
  );
}
