/** How one attempt searches. No one style suits every level, and each solves most of its levels quickly. */
export interface Style {
  readonly isPulling: boolean;
  /** A strict plan takes one box from each square where one starts, and a loose plan takes any number. */
  readonly plan: 'strict' | 'loose' | null;
  /** Of the plan, in the first round. */
  readonly variant: number;
  /** The fourth feature of a cell: the boxes in doors, the boxes off targets, or their distance from targets. */
  readonly detail: 'doors' | 'off' | 'distance';
  /** Whether the fourth feature has a say in which cells get the most turns. */
  readonly isDetailCompared: boolean;
  /** Whether a move grows stale in each cell apart, or in all at once. */
  readonly countsByCell: boolean;
  /** Whether a position that is worse than its parent gets its own cell. That suits crowded levels. */
  readonly hasCellsForSetbacks: boolean;
  /**
   * Above 0, its first search is never given up, and gets this much work for each unit of a later search's.
   * These add up to 1.
   */
  readonly lasting: number;
  readonly costs: Costs;
}

/** What each feature of a position counts against it. A push counts 1. */
export interface Costs {
  readonly left: number;
  readonly shortage: number;
  readonly parts: number;
  readonly doors: number;
  readonly off: number;
  /** Orders cells, but not moves. */
  readonly distance: number;
  readonly clashes: number;
  /** For all of the floor being out of the player's reach. */
  readonly area: number;
}

const OPEN_UP: Costs = {
  left: 10_000,
  shortage: 20_000,
  parts: 15_000,
  doors: 2000,
  off: 0,
  distance: 100,
  clashes: 100,
  area: 200,
};
const FILL_UP: Costs = { ...OPEN_UP, parts: 3000, doors: 600, off: 4000 };

const PLAIN: Style = {
  isPulling: false,
  plan: 'strict',
  variant: 0,
  detail: 'doors',
  isDetailCompared: false,
  countsByCell: true,
  hasCellsForSetbacks: false,
  lasting: 0,
  costs: OPEN_UP,
};
const PULLING: Style = { ...PLAIN, isPulling: true, detail: 'off', costs: FILL_UP };

export const STYLES: readonly Style[] = [
  { ...PLAIN, lasting: 0.7 },
  PULLING,
  {
    ...PLAIN,
    variant: 1,
    detail: 'off',
    isDetailCompared: true,
    countsByCell: false,
    costs: { ...OPEN_UP, off: 4000 },
  },
  { ...PLAIN, detail: 'distance', lasting: 0.3 },
  { ...PULLING, variant: 1, hasCellsForSetbacks: true },
  { ...PLAIN, plan: 'loose', isDetailCompared: true },
  { ...PULLING, plan: null, detail: 'doors', hasCellsForSetbacks: true },
  { ...PLAIN, plan: null, hasCellsForSetbacks: true },
];
