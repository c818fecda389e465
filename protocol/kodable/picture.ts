import { jobType } from '../jobs';

export interface PictureInput {
  /** The title, if the map has none of its own. */
  readonly name: string;
  readonly mapText: string;
  /** A valid program, to show its run. */
  readonly programText: string | null;
  readonly isWorksheet: boolean;
}

/** Gives the text of an SVG file. */
export const pictureJob = jobType<PictureInput, never, string>('kodable/picture');
