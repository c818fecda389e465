import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Face } from '../../../art/kodable/face';
import type { Direction } from '../../../engine/common/grid';
import { t } from '../../../engine/common/translation';
import type { BoxEdit, BoxProgram, Colour, Instruction, Origin, Program } from '../../../engine/kodable';
import {
  boxName,
  CALL,
  colourText,
  coloursOn,
  DEFINITION_MOVES,
  LOOP_MOVES,
  move,
  NEW_LOOP,
  parseBoxes,
} from '../../../engine/kodable';
import { classes, IconButton } from '../../common/controls';
import type { EditedText } from '../../common/edited-text';
import { useKeptFocus } from '../../common/focus';
import { redoInEditor, undoInEditor, useKeys } from '../../common/keys';
import type { Level } from '../program/level';
import type { BoxAddress } from '../program/sync';
import { carry, type Change, placeFor, put, removal, removedBy, shift } from './actions';
import { useDrag } from './drag';
import { useNarration } from './narration';
import { BoxRow } from './row';
import { useRowKeys } from './row-keys';

interface BuilderProps {
  readonly level: Level;
  readonly document: EditedText<BoxEdit>;
  /** The text has errors, so the boxes are out of date. */
  readonly isLocked: boolean;
  readonly running: Origin | null;
  readonly failed: Origin | null;
  readonly hinted: BoxAddress | null;
  readonly onPick: (address: BoxAddress | null) => void;
  /** The big buttons that run the program. */
  readonly children: ComponentChildren;
}

const ARROWS: readonly Direction[] = ['Left', 'Up', 'Down', 'Right'];

/** The row of boxes and its palette: a program built without typing. */
export function Builder({
  level,
  document,
  isLocked,
  running,
  failed,
  hinted,
  onPick,
  children,
}: BuilderProps): JSX.Element {
  const { program, map } = level;
  // Read through a reference, because a second click may come before the first is drawn.
  const { current: choice } = useRef({ selected: null as BoxAddress | null, colour: null as Colour | null });
  const [, setShown] = useState({});
  const choose = (next: Partial<typeof choice>): void => setShown({ ...Object.assign(choice, next) });
  if (choice.selected && !exists(program, choice.selected)) choice.selected = null;

  const apply = (plan: (now: BoxProgram) => Change | null): void => {
    const change = isLocked ? null : plan(parseBoxes(document.now()));
    if (!change) return;
    document.edit(change.edit);
    onPick(null);
    choose({ selected: change.selected, colour: null });
  };
  const add = (instruction: Instruction): void =>
    apply((now) => put(now, instruction, placeFor(now, choice.selected, instruction)));
  const remove = (): void => apply((now) => removal(now, choice.selected));
  const moveBy = (by: number) => (): void => apply((now) => shift(now, choice.selected, by));
  const count = (index: number, by: number): void =>
    apply((now) => {
      const instruction = now.instructions.at(index);
      return instruction?.kind === 'loop'
        ? { edit: { kind: 'count', index, count: instruction.count + by }, selected: choice.selected }
        : null;
    });
  const select = (selected: BoxAddress | null): void => {
    choose({ selected });
    onPick(selected);
  };
  const toggleColour = (colour: Colour): void => choose({ colour: choice.colour === colour ? null : colour });

  const [drag, grab] = useDrag(({ instruction, from, place }) =>
    apply((now) => {
      if (!from) return place && put(now, instruction, place);
      return place ? carry(now, instruction, from, place) : removal(now, from);
    }),
  );

  const colours = useMemo(() => coloursOn(map), [map]);
  // A first lesson is not cluttered with what its boxes could never hold.
  const limit = map.boxLimit ?? Infinity;
  const tools: { key: string; make: () => Instruction }[] = [
    ...ARROWS.map((direction) => ({ key: direction[0].toLowerCase(), make: () => move(direction, choice.colour) })),
    ...(limit > LOOP_MOVES ? [{ key: 'x', make: () => NEW_LOOP }] : []),
    ...(limit > DEFINITION_MOVES ? [{ key: 'f', make: () => CALL }] : []),
  ];
  useKeys({
    ...Object.fromEntries(tools.map(({ key, make }) => [key, () => add(make())])),
    ...Object.fromEntries(colours.map((colour) => [colour, () => toggleColour(colour)])),
    Delete: remove,
    Backspace: remove,
    Escape: () => choose({ selected: null, colour: null }),
  });
  const rowHolder = useRowKeys(choice.selected, select, {
    'Shift+ArrowLeft': moveBy(-1),
    'Shift+ArrowRight': moveBy(1),
  });

  const section = useKeptFocus<HTMLElement>('.boxes .box[tabindex="0"]', '.palette .box');
  const narration = useNarration(level, choice.colour);

  const toolButton = ({ key, make }: (typeof tools)[number]): JSX.Element => (
    <button
      type="button"
      key={key}
      class="box"
      aria-label={t('Add {box}', { box: boxName(make()) })}
      aria-keyshortcuts={key.toUpperCase()}
      title={`${boxName(make())} (${key.toUpperCase()})`}
      onClick={() => add(make())}
      onPointerDown={(event) => grab(event, { instruction: make() })}
    >
      <Face instruction={make()} />
    </button>
  );
  return (
    <section ref={section} class={classes('builder', isLocked && 'locked')} aria-label={t('Build the program')}>
      <div class="program" dir="ltr" inert={isLocked} {...rowHolder}>
        <BoxRow
          program={program}
          limit={map.boxLimit}
          selected={choice.selected}
          running={running}
          failed={failed}
          hinted={hinted}
          drag={drag}
          onSelect={select}
          onGrab={grab}
          onCount={count}
        />
      </div>
      <div class="palette" dir="ltr" inert={isLocked}>
        <div class="row arrows">{tools.slice(0, ARROWS.length).map(toolButton)}</div>
        <div class="row">
          {colours.map((colour) => (
            <button
              type="button"
              key={colour}
              class="box"
              aria-label={t('Turn on {colour}', { colour: colourText(colour) })}
              aria-pressed={choice.colour === colour}
              aria-keyshortcuts={colour.toUpperCase()}
              title={t('Turn on {colour}: press this, then an arrow ({key})', {
                colour: colourText(colour),
                key: colour.toUpperCase(),
              })}
              onClick={() => toggleColour(colour)}
            >
              <span class={`face letter colour-${colour}`}>{colour}</span>
            </button>
          ))}
          {tools.slice(ARROWS.length).map(toolButton)}
        </div>
      </div>
      <div class="row editing">
        <IconButton icon="discard" label={t('Undo')} shortcut="Ctrl+Z" onClick={undoInEditor} />
        <IconButton icon="redo" label={t('Redo')} shortcut="Ctrl+Y" onClick={redoInEditor} />
        {typeof choice.selected?.owner === 'number' && (
          <div class="row shifting" dir="ltr">
            <IconButton
              icon="arrow-left"
              label={t('Move earlier')}
              shortcut="Shift+←"
              isDisabled={!shift(program, choice.selected, -1)}
              onClick={moveBy(-1)}
            />
            <IconButton
              icon="arrow-right"
              label={t('Move later')}
              shortcut="Shift+→"
              isDisabled={!shift(program, choice.selected, 1)}
              onClick={moveBy(1)}
            />
          </div>
        )}
        <IconButton
          icon="trash"
          label={binLabel(program, choice.selected)}
          shortcut="Delete"
          isDisabled={isLocked || !removal(program, choice.selected)}
          onClick={remove}
        />
      </div>
      {narration}
      <div class="go">{children}</div>
      {drag && (
        <span
          class={classes('box dragged', drag.from && !drag.place && 'discarding')}
          dir="ltr"
          style={{ left: `${drag.at.x}px`, top: `${drag.at.y}px` }}
        >
          <Face instruction={drag.instruction} />
        </span>
      )}
    </section>
  );
}

function binLabel(program: BoxProgram, selected: BoxAddress | null): string {
  const { owner, slot } = removedBy(program, selected) ?? {};
  if (slot !== undefined) return t('Remove this move');
  if (owner === 'definition') return t('Remove the whole function');
  if (owner !== undefined && program.instructions[owner].kind === 'loop') return t('Remove the whole loop');
  return selected ? t('Remove this box') : t('Remove the last box');
}

/** Typing may have removed the selected box. */
function exists({ instructions, definition }: Program, { owner, slot }: BoxAddress): boolean {
  if (owner === 'definition') return definition !== null;
  return slot === undefined ? owner < instructions.length : instructions.at(owner)?.kind === 'loop';
}
