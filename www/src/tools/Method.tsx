import type { JSX } from "preact";
import type { Shown } from "../calculators/shown";
import { local } from "../text/language";
import { t } from "./messages";

function Lines({ lines }: { lines: string[] }): JSX.Element {
  return (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function Method({ shown: { calculator, answered, report } }: { shown: Shown }): JSX.Element {
  const notes = answered.preset?.notes?.map(local) ?? [];
  return (
    <>
      <Lines lines={[...calculator.method(answered), report.method === "exact" ? t.isExact : t.isSampled]} />
      {notes.length > 0 && <h3>{t.guides}</h3>}
      {notes.length > 0 && <Lines lines={notes} />}
    </>
  );
}
