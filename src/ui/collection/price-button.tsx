import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly label: string;
  /** When it is not, a press still goes through, so that the game can say why. */
  readonly isAllowed: boolean;
  readonly isPrimary?: boolean;
  readonly onClick: () => void;
  /** The price. */
  readonly children?: ComponentChildren;
}

export function PriceButton({ label, isAllowed, isPrimary, onClick, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? 'button primary priced' : 'button priced'}
      aria-disabled={!isAllowed}
      onClick={onClick}
    >
      {label} {children}
    </button>
  );
}
