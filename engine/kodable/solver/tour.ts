import type { Heading } from './board';
import type { Meter } from './meter';
import type { SearchGoal } from './position';
import { isLastRoll, Route, type Step } from './route';
import { BreadthFirstWalker } from './walker';

/** Reordering is cubic, so a long route is done this many stars at a time. */
const WINDOW = 256;
const NO_WAY = 1 << 28;

/** A route that makes the same star-taking moves in a better order. */
export function reordered(goal: SearchGoal, route: Route, meter: Meter): Route {
  const walker = new BreadthFirstWalker(goal.board, meter);
  const visits = route.steps.filter(({ stars }) => stars.length > 0);
  for (let first = 0; first < visits.length; first += WINDOW) {
    const window = visits.slice(first, first + WINDOW);
    const entry = first === 0 ? goal.from.heading : visits[first - 1].to;
    const distances = measure(goal, walker, meter, entry, window, visits.at(first + WINDOW));
    const order = shortTour(distances, meter).slice(1, -1);
    visits.splice(first, window.length, ...order.map((place) => window[place - 1]));
  }

  const better = new Route(goal, meter);
  for (const { from, code, stars } of visits) {
    if (stars.every((star) => better.held[star])) continue;
    walker.walk(better.heading, (heading) => (heading === from ? 'found' : 'go-on'));
    for (const move of [...walker.movesTo(from), code]) better.add(move);
  }
  better.finish(walker);
  return better;
}

/** Moves between places. Place 0 is the entry, then come the visits, and last the exit or else the program's end. */
function measure(
  goal: SearchGoal,
  walker: BreadthFirstWalker,
  meter: Meter,
  entry: Heading,
  visits: readonly Step[],
  exit: Step | undefined,
): Int32Array[] {
  const last = visits.length + 1;
  const placesAt = new Map<Heading, number[]>();
  for (const [index, { from }] of (exit ? [...visits, exit] : visits).entries()) {
    placesAt.set(from, [...(placesAt.get(from) ?? []), index + 1]);
  }
  return [entry, ...visits.map(({ to }) => to)].map((source) => {
    const row = meter.ints(last + 1).fill(NO_WAY);
    let unseen = last;
    const see = (place: number, moves: number): void => {
      row[place] = moves;
      unseen--;
    };
    walker.walk(source, (heading, moves) => {
      placesAt.get(heading)?.forEach((place) => see(place, moves));
      if (!exit && row[last] === NO_WAY && isLastRoll(goal, heading)) see(last, moves);
      return unseen === 0 ? 'found' : 'go-on';
    });
    return row;
  });
}

/** Swaps neighbouring stretches while that helps. Nothing is reversed, since the way back may be longer, or closed. */
function shortTour(distances: readonly Int32Array[], meter: Meter): number[] {
  const tour = Array.from({ length: distances.length + 1 }, (_, place) => place);
  for (let isImproved = true; isImproved;) {
    isImproved = false;
    for (let a = 0; a < tour.length - 3; a++) {
      for (let b = a + 1; b < tour.length - 2; b++) {
        meter.work(tour.length - b);
        const [fromA, fromB] = [distances[tour[a]], distances[tour[b]]];
        const gain = fromA[tour[a + 1]] + fromB[tour[b + 1]] - fromA[tour[b + 1]];
        for (let c = b + 1; c < tour.length - 1; c++) {
          const fromC = distances[tour[c]];
          if (gain + fromC[tour[c + 1]] <= fromC[tour[a + 1]] + fromB[tour[c + 1]]) continue;
          tour.splice(a + 1, 0, ...tour.splice(b + 1, c - b));
          isImproved = true;
          break;
        }
      }
    }
  }
  return tour;
}
