import type { Suit } from "./cards";
import type { Look } from "./look";
import { around, at, dot, faded, line, mirrored, patch, picture } from "./svg";
import { pip } from "./symbols";

/** The side of a cloth's repeating tile. */
export const TILE = 240;

interface ClothStyle {
  light: string;
  dark: string;
  /** How fine the grain is across and along the tile, and how strong. */
  grain: readonly [string, number];
  ornament: () => string;
}

const repeat = (id: string, width: number, height: number, body: string) =>
  `<pattern id="${id}" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${body}</pattern><rect width="${TILE}" height="${TILE}" fill="url(#${id})"/>`;

function damask() {
  const bloom = mirrored(
    patch("M0-28Q10-12 0 4ZM2 6C6-14 22-14 21-3C15-8 9-2 2 6ZM0 9Q15 6 13 19Q6 12 0 28Z", "#fff"),
  );
  const corners = [0, 80].flatMap((x) => [0, 120].map((y) => at(x, y, bloom))).join("");
  const ogee = line("M40 0C40 30 0 30 0 60S40 90 40 120C40 90 80 90 80 60S40 30 40 0", "#fff", 1);
  return faded(0.06, repeat("blooms", 80, 120, at(40, 60, bloom) + corners + ogee));
}

function quilting() {
  const button = around(4, patch("M0 0L2-4L0-8L-2-4Z", "#ffd9a0"));
  return (
    faded(0.13, repeat("seams", 60, 80, line("M30 0L60 40L30 80L0 40Z", "#000", 1.2))) +
    faded(0.15, repeat("buttons", 60, 80, at(30, 40, button + dot(0, 0, 1, "#ffd9a0"))))
  );
}

const planks = () =>
  faded(0.07, patch("M0 80H240V160H0Z", "#000")) +
  faded(0.4, line("M0 1H240M0 81H240M0 161H240", "#1c0d03", 1.6)) +
  faded(0.1, line("M0 3H240M0 83H240M0 163H240", "#fff", 1));

const CLOTH_STYLES: Record<Look["cloth"], ClothStyle> = {
  green: { light: "#23815a", dark: "#15503b", grain: ["0.9", 0.3], ornament: () => "" },
  blue: { light: "#2f659e", dark: "#1b3659", grain: ["0.8", 0.22], ornament: damask },
  wine: { light: "#912f45", dark: "#551b2d", grain: ["0.7", 0.22], ornament: quilting },
  oak: { light: "#a06c3c", dark: "#5d3c22", grain: ["0.0084 0.22", 0.3], ornament: planks },
};

export const clothColour = (cloth: Look["cloth"], dark: boolean) =>
  CLOTH_STYLES[cloth][dark ? "dark" : "light"];

/** A seamless square of the cloth. */
export function clothTile(cloth: Look["cloth"], dark: boolean): string {
  const { grain, ornament } = CLOTH_STYLES[cloth];
  const [frequency, strength] = grain;
  const size = `width="${TILE}" height="${TILE}"`;
  return picture(
    `<filter id="grain" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="2" stitchTiles="stitch"/><feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1.6 0 0 0 -0.5"/></filter>` +
      `<rect ${size} fill="${clothColour(cloth, dark)}"/>` +
      `<rect ${size} filter="url(#grain)" opacity="${strength}"/>${ornament()}`,
    TILE,
    TILE,
  );
}

/** The trump suit, stitched into the middle of the cloth. Its square has a side of 200. */
export function emblem(suit: Suit): string {
  const ring = (radius: number) => `M0-${radius}a${radius} ${radius} 0 1 1-0.01 0Z`;
  const body =
    line(ring(96) + ring(74), "#fff", 1.4) +
    around(24, patch("M0-92L3.5-85L0-78L-3.5-85Z", "#fff")) +
    pip(suit, 0, suit === "H" ? 4 : -2, 88, "#fff");
  return picture(faded(0.09, at(100, 100, body)), 200, 200);
}
