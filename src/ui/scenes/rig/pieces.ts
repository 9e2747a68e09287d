import type { GameMaterialName } from '../../../physics/models/pbd/materials.ts';
import type { Point } from '../../../structure/structure.ts';
import { polyline } from '../../stage/paths.ts';

/** Where a place on the bar is drawn: `along` runs from 0 to 1, and `across` from −1 to 1. */
export type Placing = (along: number, across: number) => Point;

/** How many marks; each one's length along, slant across and scatter across; how ragged a break is. */
const LOOKS: Record<GameMaterialName, number[]> = {
  wood: [26, 0.09, 0.08, 0.75, 0.07],
  concrete: [130, 0.002, 0.04, 0.8, 0.012],
  steel: [2, 0.44, 0, 0.45, 0.004],
  cable: [70, 0.02, 1, 0, 0.05],
  'carbon-fiber': [60, 0.03, 0, 0.8, 0.09],
};

/** From −1 to 1, and the same on every frame. */
export function scatter(index: number): number {
  return ((Math.sin(index * 12.99) * 437.5 + 438) % 2) - 1;
}

export function times<Item>(count: number, item: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => item(index));
}

/** Path data for the bar from `from`, one of its ends, to `to`. If that is the middle, it is broken there. */
export function piece(
  material: GameMaterialName,
  place: Placing,
  from: number,
  to: number,
): { outline: string; grain: string } {
  const [count, length, slant, spread, ragged] = LOOKS[material];
  const end = (step: number): number => to + (to % 1 && ragged * scatter(step + 3));
  const edge = (across: number, last: number): Point[] =>
    times(31, (step) => place(from + ((last - from) * step) / 30, across));
  const outline = [
    ...edge(-1, end(0)),
    ...times(9, (step) => place(end(step), step / 4 - 1)),
    ...edge(1, end(8)).reverse(),
  ];
  // Only a long mark needs more than its ends to follow a bend.
  const spans = Math.ceil(length * 18);
  const marks = times(count, (mark) => {
    const middle = (mark + 0.5) / count;
    const across = spread * (count > 2 ? scatter(mark) : -1);
    const inside = Math.abs(middle - from) + length / 2 < Math.abs(to - from) - (to % 1 && ragged / 2);
    return inside && Math.abs(middle - from) > length / 2
      ? polyline(
          times(spans + 1, (step) => step / spans - 0.5).map((out) =>
            place(middle + out * length, across + 2 * out * slant),
          ),
        )
      : '';
  });
  return { outline: `${polyline(outline)}Z`, grain: marks.join('') };
}
