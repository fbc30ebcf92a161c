import type { Look } from "./look";
import {
  around,
  at,
  beads,
  bothEnds,
  disc,
  dot,
  faded,
  line,
  mirrored,
  outlined,
  panel,
  patch,
} from "./svg";

const background = (paper: string, field: string) =>
  panel(0.75, `fill="${paper}" stroke="#0004" stroke-width="1.5"`) + panel(10, `fill="${field}"`);

const border = (inset: number, colour: string, width: number) =>
  panel(inset, `fill="none" stroke="${colour}" stroke-width="${width}"`);

function lattice() {
  const [red, cream] = ["#a81f31", "#fdf3df"];
  const knot = line("M10 0L20 10L10 20L0 10Z", cream, 1.1) + dot(10, 10, 2, "#eebf62");
  const star = around(8, patch("M0-5L7-19L0-33L-7-19Z", cream)) + dot(0, 0, 4, "#eebf62");
  const lozenge = "M0-74Q22-30 54 0Q22 30 0 74Q-22 30-54 0Q-22-30 0-74Z";
  return (
    `<pattern id="knots" width="20" height="20" patternUnits="userSpaceOnUse">${knot}</pattern>` +
    background(cream, red) +
    panel(18, 'fill="url(#knots)" opacity="0.75"') +
    border(18, cream, 2) +
    at(100, 140, patch(lozenge, red) + line(lozenge, "#eebf62", 4) + star)
  );
}

/** Gold leaves and red berries on black, as on painted wooden spoons. */
function berry() {
  const [gold, red] = ["#e6b145", "#e23b2a"];
  const leaf =
    patch("M0 0C-11-8-9-22 0-32C9-22 11-8 0 0Z", gold) + line("M0-3V-22", "#17100e", 1.2);
  const one = dot(0, -9.5, 5, red) + dot(0, -11, 1.2, gold);
  const bunch = around(6, one) + dot(0, 0, 4.4, red);
  const vine =
    line("M0-34C4-62 62-52 62-86C62-112 24-114 22-92M30-24C50-42 72-30 68-8", gold, 2.4) +
    at(41, -86, bunch, 0.9) +
    at(44, -60, leaf, 0.8, 100) +
    at(18, -52, leaf, 0.75, -5) +
    at(56, -101, leaf, 0.55, 42) +
    at(53, -13, around(3, one), 0.7);
  const half = at(100, 140, mirrored(vine) + at(0, -88, leaf, 0.85));
  return (
    background("#f6e3b4", "#17100e") +
    border(16, red, 2.4) +
    bothEnds(half) +
    at(100, 140, around(8, at(0, -13, leaf, 0.72)) + dot(0, 0, 17, "#17100e") + bunch)
  );
}

function frost() {
  const ice = "#e9f4ff";
  const arm =
    line("M0-10V-60", ice, 3) +
    mirrored(line("M0-24L14-35M0-37L11-46M0-49L6-55", ice, 2.6)) +
    at(0, 0, patch("M0-14L4-23L0-33L-4-23Z", "#8fc4f5"), 1, 30);
  const flake = around(6, arm) + line("M0-10L9-5V5L0 10L-9 5V-5Z", ice, 2.4);
  const small =
    at(0, -94, flake, 0.32) + mirrored(at(52, -90, flake, 0.22, 30) + dot(32, -70, 2, ice));
  return (
    background("#f7fbff", "#1d4796") +
    beads("M19 19H181V261H19Z", ice, 3.2, 9) +
    bothEnds(at(100, 140, small)) +
    at(100, 140, outlined("#8fc4f5", 1.6, disc(0, 0, 68, "#163778")) + flake)
  );
}

function deco() {
  const [gold, teal] = ["#e8c878", "#0d4249"];
  const rays = around(36, patch("M0 0L-7-170H7Z", gold));
  const corner = line("M82-86H62V-104H46V-122", gold, 2.4);
  return (
    `<clipPath id="field">${panel(18, "")}</clipPath>` +
    background("#f8f0dc", teal) +
    `<g clip-path="url(#field)">${faded(0.4, at(100, 140, rays))}</g>` +
    bothEnds(at(100, 140, mirrored(patch("M82-86H62V-104H46V-122H82Z", teal) + corner))) +
    border(18, gold, 2.4) +
    at(
      100,
      140,
      outlined(gold, 2.6, disc(0, 0, 44, teal)) +
        around(12, patch("M-5-21L0-38L5-21Z", gold)) +
        dot(0, 0, 17, gold) +
        patch("M0-12L8 0L0 12L-8 0Z", teal),
    )
  );
}

export const BACKS: Record<Look["back"], () => string> = { lattice, berry, frost, deco };
