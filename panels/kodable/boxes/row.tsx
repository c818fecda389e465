import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Face } from '../../../art/kodable/face';
import { t } from '../../../engine/common/translation';
import type { BoxProgram, Instruction, Move, Origin } from '../../../engine/kodable';
import { boxesOf, boxesOfInstruction, boxName, CALL, MAX_LOOP_COUNT } from '../../../engine/kodable';
import { classes, Stepper } from '../../common/controls';
import { addressOf, type BoxAddress, comesFrom, sameAddress } from '../program/sync';
import { isEmpty, removedBy } from './actions';
import type { Cargo, Drag } from './drag';

interface RowProps {
  readonly program: BoxProgram;
  readonly limit: number | null;
  readonly selected: BoxAddress | null;
  readonly running: Origin | null;
  readonly failed: Origin | null;
  /** The box that the open hint is about. */
  readonly hinted: BoxAddress | null;
  readonly drag: Drag | null;
  readonly onSelect: (address: BoxAddress | null) => void;
  readonly onGrab: (event: PointerEvent, cargo: Cargo) => void;
  readonly onCount: (index: number, by: 1 | -1) => void;
}

/** Nobody builds more by hand, the text has the rest, and every box adds to the cost of each frame. */
const MOST_SHOWN = 60;
const MOST_EMPTY_BOXES = 30;
const DEFINITION: BoxAddress = { owner: 'definition' };

/** The program as a row of boxes, with the empty ones that its map's limit leaves. */
export function BoxRow({
  program,
  limit,
  selected,
  running,
  failed,
  hinted,
  drag,
  onSelect,
  onGrab,
  onCount,
}: RowProps): JSX.Element {
  const { instructions, definition } = program;
  const dropIndex = drag?.place && 'index' in drag.place ? drag.place.index : null;
  const binned = removedBy(program, selected);
  const tabStop = selected ?? { owner: instructions.length > 0 ? 0 : 'definition' };

  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ['.hinted', '[aria-pressed="true"]', `[data-index="${instructions.length - 1}"]`]
      .map((selector) => row.current?.querySelector(selector))
      .find(Boolean);
    box?.scrollIntoView({ block: 'nearest' });
  }, [instructions.length, selected, hinted]);

  const box = (instruction: Instruction, address: BoxAddress, label: string): JSX.Element => (
    <button
      type="button"
      key={address.slot}
      class={classes(
        'box',
        running && comesFrom(running, address) && 'running',
        failed && sameAddress(addressOf(failed), address) && 'failed',
        sameAddress(hinted, address) && 'hinted',
        isEmpty(program, address) && 'empty',
        sameAddress(binned, address) && address.slot !== undefined && 'binned',
        sameAddress(drag?.from ?? null, address) && address.slot !== undefined && 'lifted',
        drag?.place && 'slot' in drag.place && sameAddress(drag.place, address) && 'drop-into',
      )}
      title={label}
      aria-label={label}
      aria-pressed={sameAddress(selected, address)}
      tabIndex={sameAddress(tabStop, address) ? 0 : -1}
      data-owner={address.owner}
      data-slot={address.slot}
      data-empty={isEmpty(program, address) || undefined}
      onClick={() => onSelect(sameAddress(selected, address) && !isEmpty(program, address) ? null : address)}
      onPointerDown={(event) =>
        !isEmpty(program, address) && !sameAddress(DEFINITION, address) && onGrab(event, { instruction, from: address })
      }
    >
      {isEmpty(program, address) ? '?' : <Face instruction={instruction} />}
    </button>
  );
  const slots = (moves: readonly Move[], owner: BoxAddress['owner']): JSX.Element[] =>
    moves.map((move, slot) =>
      box(
        move,
        { owner, slot },
        t('{keyword} move {number}: {box}', {
          keyword: owner === 'definition' ? 'Function' : 'Loop',
          number: slot + 1,
          box: isEmpty(program, { owner, slot }) ? t('empty') : boxName(move),
        }),
      ),
    );

  let used = boxesOf({ instructions: [], definition });
  const empty = limit === null ? 1 : Math.min(Math.max(0, limit - boxesOf(program)), MOST_EMPTY_BOXES);
  return (
    <div
      ref={row}
      class="boxes"
      role="group"
      aria-label={t('Your program. Arrow keys choose a box, Shift with them moves it, and Delete removes it.')}
    >
      {instructions.slice(0, MOST_SHOWN).map((instruction, index) => {
        used += boxesOfInstruction(instruction);
        const isOver = limit !== null && used > limit;
        return (
          <div
            key={index}
            data-index={index}
            class={classes(
              'item',
              instruction.kind === 'loop' && 'group loop',
              isOver && 'over-limit',
              sameAddress(binned, { owner: index }) && 'binned',
              sameAddress(drag?.from ?? null, { owner: index }) && 'lifted',
              dropIndex === index && 'drop-before',
              dropIndex === index + 1 && index === instructions.length - 1 && 'drop-after',
            )}
          >
            {box(
              instruction,
              { owner: index },
              `${index + 1}: ${isOver ? t('{box}, over the limit', { box: boxName(instruction) }) : boxName(instruction)}`,
            )}
            {instruction.kind === 'loop' && (
              <>
                {slots(instruction.body, index)}
                <Stepper
                  labels={[t('rounds'), t('Fewer rounds'), t('More rounds')]}
                  value={instruction.count}
                  least={0}
                  most={MAX_LOOP_COUNT}
                  onStep={(by) => onCount(index, by)}
                >
                  <span aria-hidden="true">
                    {running?.instruction === index ? `${running.round}/${instruction.count}` : `×${instruction.count}`}
                  </span>
                  <span class="screen-reader-only">
                    {t('{count, plural, one {# round} other {# rounds}}', { count: instruction.count })}
                  </span>
                </Stepper>
              </>
            )}
          </div>
        );
      })}
      {instructions.length > MOST_SHOWN && (
        <span class="quiet" dir="auto">
          {t('and {count, plural, one {# more instruction} other {# more instructions}}', {
            count: instructions.length - MOST_SHOWN,
          })}
        </span>
      )}
      {Array.from({ length: empty }, (_, index) => (
        <span
          key={`empty ${index}`}
          class={classes('box empty', index === 0 && !selected && program.emptySlots.length === 0 && 'next')}
          onClick={() => onSelect(null)}
        />
      ))}
      {definition && (
        <div class={classes('item group definition', sameAddress(binned, DEFINITION) && 'binned')}>
          {box(CALL, DEFINITION, t("The function's definition"))}
          <span aria-hidden="true">=</span>
          {slots(definition, 'definition')}
        </div>
      )}
    </div>
  );
}
