import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Luck as Asked } from "../calculators/calculator";
import { faultMessage } from "../calculators/faults";
import type { Shown } from "../calculators/shown";
import { useReport } from "../controls/editor";
import { Problem } from "../controls/Field";
import { Progress } from "../controls/layout";
import { NumberField } from "../controls/NumberField";

/** The player's own result, set against everyone's. */
export function Luck({ shown: { calculator, answered } }: { shown: Shown }): JSX.Element {
  const luck = calculator.luck?.(answered) as Asked<unknown, unknown>;
  const [typed, setTyped] = useState<Record<string, number>>({});
  const values = luck.inputs.map(({ label, initial }) => typed[label] ?? initial);
  const { report, pending, progress, error } = useReport(luck.ask(values));
  // A report is worded only with the values that it answers; until then the last sentence stays.
  const sentence = useRef("");
  if (report && !pending && !error) sentence.current = luck.tell(values, report);
  return (
    <>
      {luck.inputs.map(({ initial: _, ...input }, index) => (
        <NumberField
          key={index}
          aside
          {...input}
          value={values[index]}
          onChange={(value) => setTyped({ ...typed, [input.label]: value })}
        />
      ))}
      <Progress value={progress} />
      {error ? (
        <Problem>{faultMessage(error, calculator)}</Problem>
      ) : (
        <p class={pending ? "finding hint" : "finding"} role="status">
          {sentence.current}
        </p>
      )}
    </>
  );
}
