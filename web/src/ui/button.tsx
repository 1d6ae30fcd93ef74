// Buttons, and links that look like them.

import type { ComponentChildren } from "preact";
import { addressOf, go } from "../platform/address";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  label: string;
  icon?: IconName;
  primary?: boolean;
  /** Shows the icon alone. */
  bare?: boolean;
  /** A button that cannot be used stays in place and keeps the focus. */
  enabled?: boolean;
  pressed?: boolean | null;
  /** Whether two quick taps are two presses, rather than a slip. */
  repeats?: boolean;
  /** Without this, the button submits its form. */
  onClick?: () => void;
}

export function Button({
  label,
  icon,
  primary,
  bare,
  enabled = true,
  pressed,
  repeats,
  onClick,
}: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={primary ? "button primary" : "button"}
      title={bare ? label : undefined}
      aria-disabled={!enabled}
      aria-pressed={pressed ?? undefined}
      data-repeats={repeats}
      onClick={(event) => (enabled ? onClick?.() : event.preventDefault())}
    >
      {icon && <Icon name={icon} />}
      <span class={bare ? "unseen" : undefined}>{label}</span>
    </button>
  );
}

/** Goes to another screen without loading the page again. */
export function Link(props: {
  to: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(props.to);
  };
  return (
    <a
      href={addressOf(props.to)}
      class={props.class}
      aria-label={props.label}
      title={props.label}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}
