import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { backTo } from "../app/route";
import { showError } from "../app/toast";
import { Icon, type IconName } from "./Icon";

interface CommonProps {
  kind?: "primary" | "gold" | "danger" | "quiet";
  icon?: IconName;
  /** For a button that shows only its icon. */
  label?: string;
  id?: string;
  children?: ComponentChildren;
}

const attributesOf = ({ kind, id, label, children }: CommonProps) => ({
  class: `button ${kind ?? ""} ${children ? "" : "round"}`,
  "data-testid": id,
  "aria-label": label,
  title: label,
});

interface ButtonProps extends CommonProps {
  onPress: () => unknown;
  disabled?: boolean;
  /** Both taps of a double tap count, as when stepping through pages. */
  repeatable?: boolean;
}

/** While its action is under way it takes no second press, and a failure becomes a toast. */
export function Button(props: ButtonProps) {
  const [busy, setBusy] = useState(false);
  const press = async () => {
    // Not `disabled`, which would drop the keyboard's focus.
    if (busy || props.disabled) return;
    setBusy(true);
    try {
      await props.onPress();
    } catch (error) {
      showError(error);
    } finally {
      setBusy(false);
    }
  };
  return (
    <button
      type="button"
      {...attributesOf(props)}
      data-repeatable={props.repeatable}
      aria-disabled={props.disabled}
      aria-busy={busy}
      onClick={press}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </button>
  );
}

/** With `back` it goes back in the history, instead of adding to it. */
export function LinkButton(props: CommonProps & { to: string; back?: boolean }) {
  const goBack = (event: MouseEvent) => {
    if (!props.back || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    backTo(props.to);
  };
  return (
    <a {...attributesOf(props)} href={`#${props.to}`} onClick={goBack}>
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </a>
  );
}

/** An icon alone, with no border. */
export const IconButton = (props: ButtonProps & { icon: IconName; label: string }) => (
  <Button kind="quiet" {...props} />
);
