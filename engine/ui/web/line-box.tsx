import React, { type ComponentProps, type ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly button: string;
  change(line: string): void;
  send(): void;
  escape?(): void;
}

/** A line of text, and the button that sends it. It is no form, since a sandboxed frame may refuse to submit one. */
export function LineBox({ button, change, send, escape: leave, className = '', ...input }: Props): ReactNode {
  const onKeyDown = (event: React.KeyboardEvent): void => {
    // The key that ends an input method's composition sends nothing. Safari marks it only by its code.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    if (event.key === 'Escape') leave?.();
    if (event.key !== 'Enter') return;
    // Or it would go on to press whatever takes the focus next.
    event.preventDefault();
    send();
  };
  return (
    <div className={`row ${className}`}>
      <input
        autoComplete="off"
        enterKeyHint="go"
        {...input}
        onChange={(event) => change(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" className="primary" onClick={send}>
        {button}
      </button>
    </div>
  );
}
