import type { ComponentChildren } from "preact";
import { useId, useReducer } from "preact/hooks";
import { Icon } from "./Icon";

/**
 * A browser ticks an input by itself. Drawing it again after each change takes that back, so a
 * field shows only the value that it is given, and never a choice that was refused.
 */
function useChange<Value>(onChange: (value: Value) => void): (value: Value) => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return (value) => {
    onChange(value);
    redraw();
  };
}

interface OptionsProps<Value extends string> {
  name: string;
  legend: string;
  /** Leaves the legend to screen readers. */
  bare?: boolean;
  values: readonly Value[];
  /** With null, none is chosen. */
  value: Value | null;
  label: (value: Value) => string;
  picture?: (value: Value) => ComponentChildren;
  /** A line under each label, which makes the choices a list. */
  detail?: (value: Value) => string;
  note?: string;
  onChange: (value: Value) => void;
}

/** One choice among a few, as radio buttons. */
export function Options<Value extends string>(props: OptionsProps<Value>) {
  const group = useId();
  const change = useChange(props.onChange);
  return (
    <fieldset class="options">
      <legend class={props.bare ? "visually-hidden" : ""}>{props.legend}</legend>
      <div class={props.picture ? "pictures" : props.detail ? "described" : "segments"}>
        {props.values.map((value) => (
          <label key={value} data-testid={`${props.name}-${value}`}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => change(value)}
            />
            {props.picture && <span class="picture">{props.picture(value)}</span>}
            <span class="caption">
              {props.label(value)}
              {props.detail && <small>{props.detail(value)}</small>}
            </span>
          </label>
        ))}
      </div>
      {props.note && <p class="note">{props.note}</p>}
    </fieldset>
  );
}

interface TicksProps<Value> {
  name: string;
  legend: string;
  values: readonly Value[];
  ticked: readonly Value[];
  label: (value: Value) => string;
  onChange: (ticked: Value[]) => void;
}

/** Several choices among a few, as checkboxes. */
export function Ticks<Value extends string | number>(props: TicksProps<Value>) {
  const change = useChange(props.onChange);
  const isOn = (value: Value) => props.ticked.includes(value);
  return (
    <fieldset class="options">
      <legend>{props.legend}</legend>
      <div class="segments ticks">
        {props.values.map((value) => (
          <label key={value} data-testid={`${props.name}-${value}`}>
            <input
              type="checkbox"
              checked={isOn(value)}
              onChange={() => change(props.values.filter((one) => isOn(one) !== (one === value)))}
            />
            <span class="caption">{props.label(value)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface FoldProps {
  name: string;
  title: string;
  /** What is chosen inside, to be read without opening it. */
  detail?: string;
  children: ComponentChildren;
}

/** Fields that are one level down. */
export function Fold({ name, title, detail, children }: FoldProps) {
  return (
    <details class="fold">
      <summary data-testid={name}>
        <span class="row-text">
          <strong>{title}</strong>
          {detail && <small>{detail}</small>}
        </span>
        <Icon name="next" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

interface SwitchProps {
  name: string;
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ name, label, on, onChange }: SwitchProps) {
  const change = useChange(onChange);
  return (
    <label class="switch" data-testid={name}>
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={(event) => change(event.currentTarget.checked)}
      />
    </label>
  );
}
