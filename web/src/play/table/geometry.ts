/** The table is laid out in CSS pixels from its top left corner, in 2D and in 3D alike. */

/** A card's height over its width. */
export const ASPECT = 1.4;

export interface Point {
  x: number;
  y: number;
}

/** A centre and a size. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** A card's centre, its width, and its clockwise turn in degrees. */
export interface Place extends Point {
  width: number;
  angle: number;
}

export const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** The same place, moved towards the card's own top edge. */
export function raised<P extends Place>(place: P, distance: number): P {
  const turn = radians(place.angle);
  return {
    ...place,
    x: place.x + Math.sin(turn) * distance,
    y: place.y - Math.cos(turn) * distance,
  };
}
