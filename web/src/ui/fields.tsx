import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface OptionsProps<Value extends string> {
  name: string;
  legend: string;
  /** Leaves the legend to screen readers. */
  bare?: boolean;
  values: readonly Value[];
  value: Value;
  label: (value: Value) => string;
  picture?: (value: Value) => ComponentChildren;
  note?: string;
  onChange: (value: Value) => void;
}

/** One choice among a few, as radio buttons. */
export function Options<Value extends string>(props: OptionsProps<Value>) {
  const group = useId();
  return (
    <fieldset class="options">
      <legend class={props.bare ? "unseen" : ""}>{props.legend}</legend>
      <div class={props.picture ? "pictures" : "segments"}>
        {props.values.map((value) => (
          <label key={value} data-testid={`${props.name}-${value}`}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {props.picture && <span class="picture">{props.picture(value)}</span>}
            <span class="caption">{props.label(value)}</span>
          </label>
        ))}
      </div>
      {props.note && <p class="note">{props.note}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  name: string;
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ name, label, on, onChange }: SwitchProps) {
  return (
    <label class="switch" data-testid={name}>
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
