import { useLayoutEffect, useRef } from 'preact/hooks';
import { handleKey, type Keys } from '../../common/keys';
import type { BoxAddress } from '../program/sync';

interface RowHolder {
  readonly ref: { current: HTMLDivElement | null };
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** The row is one stop for Tab. Inside it the arrow keys go from box to box, and the focus stays on the selected one. */
export function useRowKeys(
  selected: BoxAddress | null,
  select: (address: BoxAddress) => void,
  moreKeys: Keys,
): RowHolder {
  const ref = useRef<HTMLDivElement>(null);
  const hasFocus = ref.current?.contains(document.activeElement) && document.activeElement?.matches('.box');
  useLayoutEffect(() => {
    const box = ref.current?.querySelector<HTMLElement>('.box[aria-pressed="true"]');
    if (hasFocus) box?.focus();
  }, [selected]);

  const go = (by: number) => (): void => {
    const boxes = [...(ref.current?.querySelectorAll<HTMLElement>('button.box') ?? [])];
    const here = boxes.findIndex((box) => box === document.activeElement);
    const { owner, slot } = (boxes[here + by] ?? boxes[here] ?? boxes[0]).dataset;
    select({
      owner: owner === 'definition' ? owner : Number(owner),
      slot: slot === undefined ? undefined : Number(slot),
    });
  };
  return { ref, onKeyDown: (event) => handleKey(event, { ArrowLeft: go(-1), ArrowRight: go(1), ...moreKeys }) };
}
