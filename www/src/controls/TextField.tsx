import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { type Bound, Field, useBinding, useFaultAt } from "./Field";

interface TextProps extends Bound<string> {
  layout?: "row" | "cell" | "bare";
  placeholder?: string;
}

/** Text is committed on Enter or on leaving the box, so a half-typed name refers to nothing yet. */
export function TextField(props: TextProps): JSX.Element {
  const { label, layout = "row" } = props;
  const [value = "", write] = useBinding(props);
  const [typed, setTyped] = useState<string>();
  const id = useId();

  function commit(): void {
    setTyped(undefined);
    if (typed !== undefined && typed !== value) write(typed);
  }

  return (
    <Field path={props.path} class={`text ${layout}`} hint={props.hint}>
      <div class="line">
        <label for={id} class={layout === "bare" ? "unseen" : "name"}>
          {label}
        </label>
        <input
          id={id}
          type="text"
          autocomplete="off"
          value={typed ?? value}
          placeholder={props.placeholder}
          aria-invalid={useFaultAt(props.path) !== undefined}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={commit}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && commit()}
        />
      </div>
    </Field>
  );
}
