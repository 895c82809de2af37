import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "./messages";

interface CopyProps {
  label: string;
  action: string;
  text: string;
  rows: number;
  /** What the system's share sheet gets, where there is one. */
  data: ShareData;
  /** More buttons. */
  children?: ComponentChildren;
}

export function ShareSheet({ data }: { data: ShareData }): JSX.Element | null {
  if (!("share" in navigator) || navigator.canShare?.(data) === false) return null;
  // It rejects when the reader closes the sheet, which needs no message.
  return (
    <button type="button" onClick={() => navigator.share(data).catch(() => {})}>
      {t.sheet}
    </button>
  );
}

export function CopyBox({ label, action, text, rows, data, children }: CopyProps): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, copied: true });
    } catch {
      // Plain http and in-app browsers have no clipboard API.
      box.current?.select();
      setOutcome({ text, copied: document.execCommand("copy") });
    }
  }

  return (
    <>
      <textarea
        ref={box}
        readOnly
        aria-label={label}
        rows={rows}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="actions">
        <button type="button" class="primary" onClick={copy}>
          {action}
        </button>
        {children}
        <ShareSheet data={data} />
        <span class="hint" role="status">
          {outcome?.text === text && (outcome.copied ? t.copied : t.notCopied)}
        </span>
      </div>
    </>
  );
}
