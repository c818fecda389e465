import type { JSX } from 'preact';
import { type Block, isSolid, type MoveKind, type Square } from '../../engine/blocky';
import { tidy, translate } from '../common/geometry';
import { Blocks } from './blocks';
import { type Look, TRAY } from './look';
import { frameOf } from './motion';

export interface Change {
  readonly kind: Exclude<MoveKind, 'pass'>;
  readonly square: Square;
  readonly before: Block;
  readonly after: Block;
}

/** Draws a move's pieces once, and gives a function that places them for each frame. */
export function animate(
  { kind, square, before, after }: Change,
  depth: number,
  look: Look,
): (fraction: number) => JSX.Element {
  const { x, y, size } = square;
  const centred = (block: Block, side: number): JSX.Element => (
    <g transform={translate({ x: -side / 2, y: -side / 2 })}>
      <Blocks block={block} size={side} depth={depth} look={look} />
    </g>
  );
  const quartersOf = (block: Block): JSX.Element[] =>
    size === 1 ? [] : [0, 1, 2, 3].map((child) => centred(isSolid(block) ? block : block[child], size / 2));
  const [whole, oldQuarters, newQuarters] = [centred(before, size), quartersOf(before), quartersOf(after)];

  return (fraction) => {
    const { degrees, scale, quarters } = frameOf(kind, fraction);
    return (
      <g class="moving" data-move={kind}>
        <rect x={x} y={y} width={size} height={size} fill={TRAY} />
        <g
          transform={`${translate({ x: x + size / 2, y: y + size / 2 })} rotate(${tidy(degrees)}) scale(${tidy(scale)})`}
        >
          {quarters.length === 0 || size === 1
            ? whole
            : quarters.map((pose) => (
                <g
                  key={pose.child}
                  transform={`${translate({ x: pose.x * size, y: pose.y * size })} scale(${tidy(pose.scale)})`}
                >
                  <rect x={-size / 4} y={-size / 4} width={size / 2} height={size / 2} fill={TRAY} />
                  {(pose.isNew ? newQuarters : oldQuarters)[pose.child]}
                </g>
              ))}
        </g>
      </g>
    );
  };
}
