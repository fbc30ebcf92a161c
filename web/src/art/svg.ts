/** A few words for writing SVG. Everything is drawn with attributes, so any renderer reads it. */

export const CARD_WIDTH = 200;
const CARD_HEIGHT = 280;
export const CARD_RADIUS = 15;

const short = (value: number) => Number(value.toFixed(2));

/** A filled shape, outlined as its group is. */
export const shape = (d: string, fill: string) => `<path d="${d}" fill="${fill}"/>`;

/** A filled shape with no outline. */
export const patch = (d: string, fill: string) => `<path d="${d}" fill="${fill}" stroke="none"/>`;

export const line = (d: string, colour: string, width: number) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const disc = (x: number, y: number, radius: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const dot = (x: number, y: number, radius: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="none"/>`;

/** A string of dots along a path. */
export const beads = (d: string, colour: string, size: number, gap: number) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${size}" stroke-dasharray="0.01 ${gap}"/>`;

export const group = (attributes: string, body: string) => `<g ${attributes}>${body}</g>`;

export const faded = (opacity: number, body: string) => group(`opacity="${opacity}"`, body);

export const outlined = (colour: string, width: number, body: string) =>
  group(`stroke="${colour}" stroke-width="${width}"`, body);

export function at(x: number, y: number, body: string, scale = 1, angle = 0) {
  const turn = angle ? ` rotate(${short(angle)})` : "";
  const size = scale === 1 ? "" : ` scale(${short(scale)})`;
  return group(`transform="translate(${short(x)} ${short(y)})${turn}${size}"`, body);
}

/** The drawing and its reflection in the line x = 0. */
export const mirrored = (body: string) => body + group('transform="scale(-1 1)"', body);

/** The drawing, repeated round the origin. */
export const around = (times: number, body: string) =>
  Array.from({ length: times }, (_, turn) =>
    group(`transform="rotate(${short((turn * 360) / times)})"`, body),
  ).join("");

/** The drawing, and the same again at the card's other end. */
export const bothEnds = (body: string) => body + group('transform="rotate(180 100 140)"', body);

/** A rectangle that keeps `inset` from the card's edge. */
export const panel = (inset: number, attributes: string) =>
  `<rect x="${inset}" y="${inset}" width="${CARD_WIDTH - 2 * inset}" height="${CARD_HEIGHT - 2 * inset}" rx="${Math.max(CARD_RADIUS - inset * 0.7, 3)}" ${attributes}/>`;

const rounded = (body: string) => group('stroke-linecap="round" stroke-linejoin="round"', body);

export const picture = (body: string, width = CARD_WIDTH, height = CARD_HEIGHT) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${rounded(body)}</svg>`;

export const dataUrl = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
