/** A number box, alone or with a slider or − and + buttons. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Knob, Quantity } from "../calculators/calculator";
import { formatSetting, PLAIN, type Unit } from "../text/format";
import { turnKnob, useEditor } from "./editor";
import { type Bound, Field, Hint, Problem, ResetMark, useBinding, useFaultAt } from "./Field";
import { t } from "./messages";
import { parseNumber, type Reading } from "./parse-number";
import { Slider } from "./Slider";

export interface NumberProps extends Bound<number>, Partial<Pick<Knob, "unit" | "whole" | "range" | "step" | "log">> {
  limits: Quantity["limits"];
  /** Shown while the scenario lacks the field. */
  fallback?: number;
  /** The box may be emptied, which removes the field; this is what it then says. */
  empty?: string;
  /** Called in place of removing the field. */
  onClear?(): void;
  /** `row`: label beside the box. `cell`: a small label above it. `bare`: for screen readers only. */
  layout?: "row" | "cell" | "bare";
  /** Adds − and + buttons. */
  stepper?: boolean;
  /** The box asks a side question, so bad text in it does not grey the answer. */
  aside?: boolean;
}

function complaint(reading: Reading | undefined, unit: Unit, limits: Quantity["limits"]): string | undefined {
  if (!reading || !("fault" in reading)) return undefined;
  if (reading.fault === "ambiguous") return t.ambiguous(reading.readings.map(String));
  if (reading.fault !== "out_of_range") return t[reading.fault];
  return t.between(formatSetting(limits[0], unit), formatSetting(limits[1], unit));
}

export function NumberField(props: NumberProps): JSX.Element {
  const { path, label, unit = PLAIN, limits, whole, range, empty, layout = "row" } = props;
  const { set, reportBadText } = useEditor();
  const [stored, write] = useBinding(props);
  const value = stored ?? props.fallback;
  const id = useId();
  // Typed text stays while the value is the one it left behind, so a slider or Back replaces it.
  const [typed, setTyped] = useState<{ text: string; leaves: number | undefined }>();
  useEffect(() => setTyped((last) => (last?.leaves === value ? last : undefined)), [value]);
  const text = typed?.leaves === value ? typed?.text : undefined;
  const clears = (typing: string): boolean => typing.trim() === "" && empty !== undefined;
  const reading = text === undefined || clears(text) ? undefined : parseNumber(text, { unit, limits, whole });
  const problem = complaint(reading, unit, limits);
  const refused = useFaultAt(path) !== undefined;
  const greys = problem !== undefined && !props.aside;
  useEffect(() => (greys ? reportBadText() : undefined), [greys]);

  function type(next: string): void {
    const read = parseNumber(next, { unit, limits, whole });
    setTyped({ text: next, leaves: "value" in read ? read.value : clears(next) ? props.fallback : value });
    if ("value" in read) write(read.value);
    else if (clears(next) && props.onClear) props.onClear();
    else if (clears(next) && path !== undefined) set(path, undefined);
  }

  function choose(next: number): void {
    setTyped(undefined);
    write(Math.min(limits[1], Math.max(limits[0], next)));
  }

  function nudge(direction: number): void {
    const step = props.step ?? (unit.percent ? 0.01 : 1);
    choose(Number(((value ?? Math.max(0, limits[0])) + direction * step).toPrecision(12)));
  }

  const guess =
    reading && "value" in reading && reading.guessed && formatSetting(reading.value, unit).replaceAll(",", "");
  return (
    <Field path={path} class={`number ${layout}`} hint={props.hint}>
      <div class="line">
        <label for={id} class={layout === "bare" ? "unseen" : "name"}>
          {label}
        </label>
        <span class="entry">
          <ResetMark path={path} label={label} onReset={(original) => choose(Number(original))} />
          {props.stepper && (
            <button
              type="button"
              class="icon"
              aria-label={t.fewer(label)}
              disabled={(value ?? 0) <= limits[0]}
              onClick={() => nudge(-1)}
            >
              −
            </button>
          )}
          <input
            id={id}
            type="text"
            class={props.stepper ? "narrow" : undefined}
            // A phone's number pad has no minus sign.
            inputMode={limits[0] < 0 ? "text" : whole ? "numeric" : "decimal"}
            autocomplete="off"
            value={text ?? (value === undefined ? "" : formatSetting(value, unit))}
            placeholder={empty}
            aria-invalid={problem !== undefined || refused}
            aria-describedby={problem && `${id}-problem`}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={() => problem || guess || setTyped(undefined)}
            onKeyDown={(event) => {
              if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
              event.preventDefault();
              nudge(event.key === "ArrowUp" ? 1 : -1);
            }}
          />
          {props.stepper && (
            <button
              type="button"
              class="icon"
              aria-label={t.more(label)}
              disabled={(value ?? 0) >= limits[1]}
              onClick={() => nudge(1)}
            >
              +
            </button>
          )}
        </span>
      </div>
      {range && (
        <Slider
          label={label}
          unit={unit}
          whole={whole}
          range={range}
          step={props.step}
          log={props.log}
          value={value}
          onChange={choose}
        />
      )}
      {problem && <Problem id={`${id}-problem`}>{problem}</Problem>}
      <Hint>{guess && t.guessed(guess)}</Hint>
    </Field>
  );
}

interface KnobProps extends Pick<NumberProps, "empty" | "onClear" | "layout" | "stepper"> {
  path: string;
  /** A shorter label, where a heading already says the rest. */
  label?: string;
  hint?: ComponentChildren;
  /** By default only a `row` without a stepper has a slider. */
  slider?: boolean;
}

/** The control for one of the calculator's `knobs`; nothing if it has none at this path. */
export function KnobField({ label, slider, ...props }: KnobProps): JSX.Element | null {
  const { knobs, update } = useEditor();
  const knob = knobs.find(({ path }) => path === props.path);
  if (!knob) return null;
  const { key: _, range, ...quantity } = knob;
  const slides = slider ?? (!props.stepper && (props.layout ?? "row") === "row");
  return (
    <NumberField
      {...quantity}
      {...props}
      label={label ?? knob.label}
      range={slides ? range : undefined}
      onChange={(value) => update((scenario) => turnKnob(knob, scenario, value), knob.path)}
    />
  );
}
