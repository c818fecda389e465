import { useMemo, useRef, useState } from 'preact/hooks';
import type { PadButton } from '../../app/droids/keys';
import { fromArena, type TeamProgram } from '../../app/droids/messages';
import type { Pad, Pressed, Team } from '../../engine/droids';
import { editPad, editProgram, moveTo, newPad, padOn, parseProgram, undoOrRedo } from '../../engine/droids';
import { useEditedText } from '../common/edited-text';
import { recall, remember } from '../common/host';
import { offerOf, type Opening, type Situation } from './build/offers';

export interface Player extends Situation {
  readonly team: Team;
  readonly press: (button: PadButton) => void;
  readonly goTo: (after: number) => void;
}

export type Players = Readonly<Record<Team, Player>>;

interface State {
  readonly id: string;
  readonly pad: Pad;
  readonly opening: Opening;
}

/** One team's program and what its buttons do. Each press builds on the last, even before the page is drawn again. */
export function usePlayer(team: Team, entry: TeamProgram): Player {
  const file = useMemo(() => ({ uri: entry.id, name: entry.name, text: entry.text }), [entry]);
  const document = useEditedText(file, fromArena.edit, editProgram);
  const state = useRef(recall<State>(team));
  const [, setRenders] = useState(0);

  const current = (): State => {
    const [kept, text] = [state.current, document.now()];
    return (state.current =
      kept?.id === entry.id
        ? { ...kept, pad: padOn(kept.pad, text) }
        : { id: entry.id, pad: newPad(text), opening: null });
  };
  const settle = ({ pad, edit }: Pressed, opening: Opening = null): void => {
    remember(team, (state.current = { id: entry.id, pad, opening }));
    if (edit) document.edit(edit);
    setRenders((renders) => renders + 1);
  };

  const press = (button: PadButton): void => {
    const { pad, opening } = current();
    const { after } = pad;
    const { keyword, isOffered } = offerOf(button, { entry, pad, opening, program: parseProgram(pad.text) });
    if (!isOffered) return;
    if (keyword) settle(editPad(pad, { kind: 'add', after, keyword }));
    else if (button === 'IF' || button === 'WHILE') settle({ pad }, button);
    else if (opening) settle({ pad });
    else if (button === 'delete') settle(editPad(pad, { kind: 'remove', after }));
    else if (button === 'undo' || button === 'redo') settle(undoOrRedo(pad, button));
    else settle({ pad: moveTo(pad, after + (button === 'up' ? -1 : 1)) });
  };

  const { pad, opening } = current();
  const program = useMemo(() => parseProgram(pad.text), [pad.text]);
  return { team, entry, program, pad, opening, press, goTo: (after) => settle({ pad: moveTo(current().pad, after) }) };
}
