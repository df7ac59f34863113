import React, { type ReactNode } from 'react';
import { messageOf } from '../../base/wording.js';
import type { BoxProps, TextProps, ViewKit } from '../../plugin/api.js';
import type { Minigame } from '../../runtime/events.js';
import { drawMinigame } from '../game-view.js';

const columns = (count: number | undefined): string | undefined => (count === undefined ? undefined : `${count}ch`);

function Box({
  children,
  columnGap,
  width,
  marginTop,
  paddingX,
  borderStyle,
  flexDirection,
  flexWrap,
  alignItems,
  justifyContent,
}: BoxProps): ReactNode {
  const style = {
    ...{ display: 'flex', flexDirection, flexWrap, alignItems, justifyContent },
    columnGap: columns(columnGap),
    width: columns(width),
    paddingInline: columns(paddingX),
    marginTop: marginTop && `${marginTop}lh`,
    border: borderStyle && '1px solid',
    borderRadius: borderStyle === 'round' ? '.4em' : undefined,
  };
  return <div style={style}>{children}</div>;
}

function Text({ children, color, bold, italic, dimColor, inverse }: TextProps): ReactNode {
  const ink = color && color !== 'gray' ? `var(--${color})` : color || dimColor ? 'var(--faint)' : undefined;
  const style = {
    color: inverse ? 'var(--paper)' : ink,
    background: inverse ? (ink ?? 'var(--ink)') : undefined,
    fontWeight: bold ? 'bold' : undefined,
    fontStyle: italic ? 'italic' : undefined,
  };
  return <span style={style}>{children}</span>;
}

const kit: ViewKit = { React, Box, Text };

interface Props {
  readonly minigame: Minigame;
  readonly frame?: number | undefined;
}

function View({ minigame, frame }: Props): ReactNode {
  return drawMinigame(minigame, frame, window.innerWidth < 640 ? 38 : 64, kit);
}

/** The same view as in the terminal. It only illustrates the game's lines, so screen readers pass over it. */
export class GameView extends React.Component<Props, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  override render(): ReactNode {
    const { game } = this.props.minigame;
    const { failure } = this.state;
    if (failure !== undefined) return <p className="warning">{game.broke(`threw in view(): ${failure}`).message}</p>;
    return (
      game.type.view && (
        <div className="minigame" aria-hidden="true">
          <View {...this.props} />
        </div>
      )
    );
  }
}
