import * as v from 'valibot';
import { HINT_LEVELS } from '../../common/help-rules';
import { t } from '../../common/translation';

const key = <Schema extends v.GenericSchema>(schema: Schema, about: string): v.OptionalSchema<Schema, undefined> =>
  v.optional(v.pipe(schema, v.description(about)) as v.GenericSchema as Schema);

const title = v.string(() => t('A title is text in quotes, such as "Loops".'));
const flag = v.boolean(() => t('Write true or false here, with no quotes.'));
const badPoints = (): string => t('Points are a number, 0 or more, with no quotes.');
const points = v.pipe(v.number(badPoints), v.finite(badPoints), v.minValue(0, badPoints));

const CHAPTER = v.object(
  {
    title: key(title, "The chapter's name."),
    lessons: key(
      v.array(
        v.string(() => t('A lesson is the name of its map, in quotes, such as "stairs".')),
        () => t('Lessons are a list, such as ["stairs", "zigzag"].'),
      ),
      'Its lessons, in order. Each is the path of a map from this folder, without ".map".',
    ),
  },
  () => t('A chapter looks like { "title": "Stairs", "lessons": ["stairs"] }.'),
);

const POINTS_EARNED = v.object(
  {
    won: key(points, 'The points for a win. The default is 1.'),
    atPar: key(points, 'The points for a win with the fewest boxes. The default is the same as for a win.'),
  },
  () => t('Points look like { "won": 2, "atPar": 3 }.'),
);

/** The shape of course.json. The editor's JSON schema is made from it. */
export const COURSE = v.object({
  title: key(title, "The course's name. The default is the folder's."),
  id: key(
    v.string(() => t('An id is text in quotes, such as "loops-year-3".')),
    "What a published page keeps pupils' work under. The default is made from the folder's name and the title.",
  ),
  chapters: key(
    v.array(CHAPTER, () => t('Chapters are a list, such as [{ "title": "Stairs", "lessons": ["stairs"] }].')),
    'The lessons and their order. Without this, every map is a lesson, and every sub-folder is a chapter.',
  ),
  points: key(POINTS_EARNED, 'What a lesson earns. Anything but a win earns 0.'),
  hideAnswers: key(flag, 'Turns off Solve, and every other way to get a whole answer.'),
  predictFirst: key(flag, 'Shows how a program does only after Play is pressed.'),
  hints: key(
    v.picklist(HINT_LEVELS, () => t('Hints can be "all", "where" or "none".')),
    '"all" gives every hint, "where" only the place and kind of the mistake, and "none" no hints.',
  ),
  variants: key(flag, 'Gives each pupil the maps mirrored, turned or recoloured, with the same par.'),
});

/** No other program's course.json has these. */
export const OWN_KEYS = ['hideAnswers', 'predictFirst'];

export type CourseJson = v.InferOutput<typeof COURSE>;
