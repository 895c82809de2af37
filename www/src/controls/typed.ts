/** The controls with their paths checked against one calculator's scenario. They are the same controls. */

import type { ComponentChildren, JSX } from "preact";
import type { At, Path } from "../model/paths";
import { Chips, type ChoiceProps, Segmented, Select, type SelectProps, Toggle } from "./choices";
import { type Editor, useAt, useEditor, usePick } from "./editor";
import { type Bound, Field } from "./Field";
import { ListEditor, type ListProps } from "./ListEditor";
import { KnobField, type KnobProps, NumberField, type NumberProps } from "./NumberField";
import { DateField, type DateProps, TextField, type TextProps } from "./TextField";

type Checked<Props, P> = Omit<Props, "path"> & { path?: P };
type ItemAt<S, P> = At<S, `${P & string}.0`>;

export interface TypedEditor<S, R, Extra> extends Omit<Editor<S, R, Extra>, "set"> {
  set(path: Path<S>, value: unknown): void;
}

export interface TypedControls<S, R, Extra, Derived> {
  useEditor(): TypedEditor<S, R, Extra>;
  useAt<P extends Path<S>>(path: P): At<S, P> | undefined;
  usePick<T>(pick: (editor: Editor<S, R, Extra>) => T): T;
  Field(props: Checked<Parameters<typeof Field>[0], Path<S>>): JSX.Element;
  KnobField(props: Omit<KnobProps, "path"> & { path: Path<S> | Derived }): JSX.Element | null;
  NumberField(props: Checked<NumberProps, Path<S>>): JSX.Element;
  TextField(props: Checked<TextProps, Path<S>>): JSX.Element;
  DateField(props: Checked<DateProps, Path<S>>): JSX.Element;
  Toggle(props: Checked<Bound<boolean>, Path<S>>): JSX.Element;
  Segmented<T>(props: Checked<ChoiceProps<T>, Path<S>>): JSX.Element;
  Select<T>(props: Checked<SelectProps<T>, Path<S>>): JSX.Element;
  Chips<T>(props: Checked<ChoiceProps<T, T[]>, Path<S>>): JSX.Element;
  ListEditor<P extends Path<S>>(
    props: Omit<ListProps<ItemAt<S, P>>, "path" | "children"> & {
      path: P;
      children(item: ItemAt<S, P>, path: `${P}.${number}`, index: number): ComponentChildren;
    },
  ): JSX.Element;
}

const CONTROLS = { Field, KnobField, NumberField, TextField, DateField, Toggle, Segmented, Select, Chips, ListEditor };

/** `Derived` names the knobs that are no field of the scenario. */
export function controlsOf<S, R = unknown, Extra = unknown, Derived extends string = never>(): TypedControls<
  S,
  R,
  Extra,
  Derived
> {
  return { ...CONTROLS, useEditor, useAt, usePick } as unknown as TypedControls<S, R, Extra, Derived>;
}
