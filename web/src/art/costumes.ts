/**
 * What the courts wear and hold. A figure stands on x = 0 with its eyes at y = 66 and its waist
 * at y = 140; a held thing is drawn round its own x = 0 and gripped at y = 118.
 */
import type { Suit } from "./cards";
import { around, at, beads, disc, dot, line, mirrored, shape } from "./svg";

export interface Palette {
  ink: string;
  robe: string;
  trim: string;
  gold: string;
  linen: string;
  skin: string;
  blush: string;
  steel: string;
  leaf: string;
  hair: string;
}

type Garment = (palette: Palette) => string;

const furBand = (c: Palette) =>
  shape("M-23 55C-29 53-28 43-22 42Q0 37 22 42C28 43 29 53 23 55Q0 50-23 55Z", c.linen) +
  line("M-18 46v3M-9 44v3M0 43v3M9 44v3M18 46v3", c.ink, 2);

const circlet = (c: Palette) =>
  shape("M-21 54L-23 44Q0 39 23 44L21 54Q0 49-21 54Z", c.gold) +
  beads("M-16 48Q0 45 17 48", c.robe, 4, 8);

export const CROWNS: Record<Suit, Garment> = {
  S: (c) =>
    shape("M-19 44C-20 22 20 22 19 44Z", c.trim) +
    shape("M-22 45L-29 21L-17 34L-13 17L-6 32L0 13L6 32L13 17L17 34L29 21L22 45Z", c.gold) +
    mirrored(disc(29, 20, 2.8, c.linen) + disc(13, 17, 2.6, c.linen)) +
    disc(0, 13, 3, c.linen) +
    circlet(c),
  H: (c) =>
    line("M0 9V22M-4.5 13H4.5", c.ink, 4.6) +
    line("M0 9V22M-4.5 13H4.5", c.gold, 2.2) +
    shape("M-22 44C-21 30-9 24 0 20C9 24 21 30 22 44Z", c.gold) +
    mirrored(line("M0 21Q8 30 8 41", c.ink, 1.1) + disc(14, 35.5, 2.3, c.trim)) +
    disc(0, 33, 3.2, c.robe) +
    furBand(c),
  D: (c) =>
    shape("M-21 45C-38 20-12 16 0 25C12 16 38 20 21 45Z", c.trim) +
    mirrored(beads("M22 41C33 22 13 17 3 24", c.linen, 3.6, 5)) +
    shape("M-5 43V22H5V43Z", c.gold) +
    disc(0, 17, 5, c.gold) +
    circlet(c),
  C: (c) =>
    shape("M-20 44C-20 24 20 24 20 44Z", c.robe) +
    shape("M-22 45L-27 27Q-14 44-3 24H3Q14 44 27 27L22 45Z", c.gold) +
    mirrored(at(27, 25, around(3, disc(0, -3.2, 3, c.gold)), 1, 20)) +
    at(0, 20, around(3, disc(0, -4.2, 4, c.gold))) +
    furBand(c),
};

/** Kokoshniks, which stand behind the head. */
export const HEADDRESSES: Record<Suit, Garment> = {
  S: (c) =>
    shape("M-24 72C-44 48-22 28 0 10C22 28 44 48 24 72Z", c.robe) +
    mirrored(beads("M25 63C35 46 18 31 0 17", c.linen, 3.6, 5.6)) +
    shape("M0 24L6 33L0 42L-6 33Z", c.gold) +
    mirrored(dot(15, 41, 2.6, c.gold)),
  H: (c) =>
    at(0, 51, around(16, disc(0, -32, 6.4, c.gold))) +
    disc(0, 51, 31, c.robe) +
    beads("M-25 58A26 26 0 1 1 25 58", c.linen, 3.4, 5.6) +
    at(0, 35, around(5, dot(0, -3.8, 2.7, c.gold))),
  D: (c) =>
    shape(
      "M-22 70L-38 50L-28 46L-33 29L-19 31L-16 17L-7 24L0 10L7 24L16 17L19 31L33 29L28 46L38 50L22 70Z",
      c.gold,
    ) +
    shape("M-22 66C-32 22 32 22 22 66Z", c.trim) +
    beads("M-20 52C-17 33 17 33 20 52", c.linen, 3, 5) +
    mirrored(dot(26, 35, 2.2, c.robe) + dot(13.5, 26, 2, c.robe)) +
    dot(0, 23, 2.8, c.robe),
  C: (c) =>
    shape("M-22 70C-36 56-36 36-31 22Q-17 29 0 13Q17 29 31 22C36 36 36 56 22 70Z", c.trim) +
    mirrored(line("M26 54Q30 40 28 28Q14 32 0 20", c.gold, 2.4) + dot(18, 39, 2.8, c.linen)) +
    at(0, 35, around(3, dot(0, -4, 3.4, c.linen))),
};

const plume = (fill: string, ink: string) =>
  shape("M0 0C-9-10-6-25 8-31C7-26 12-24 9-19C12-14 8-12 8-8C6-4 3-2 0 0Z", fill) +
  line("M0 0Q-1-15 6-26", ink, 0.9);

export const CAPS: Record<Suit, Garment> = {
  S: (c) =>
    shape("M0 11L-19 14L-13 17L-18 22L0 19Z", c.trim) +
    shape("M-21 52C-23 32-5 30 0 10C5 30 23 32 21 52Z", c.steel) +
    line("M0 20Q-4 34-9 43M0 20Q4 34 9 43", c.ink, 0.9) +
    circlet(c),
  H: (c) =>
    at(-6, 40, plume(c.linen, c.ink), 1.1, -42) +
    shape("M-21 50C-40 44-24 28 4 27C34 26 41 45 21 51Z", c.robe) +
    line("M2 31Q6 37 4 42M15 32Q19 38 15 44", c.gold, 2) +
    shape("M-21 56L-22 47Q0 40 22 46L21 54Q0 48-21 56Z", c.trim) +
    disc(-12, 46, 4.2, c.gold),
  D: (c) =>
    at(0, 30, plume(c.robe, c.ink), 0.7, -10) +
    shape("M-19 52L-23 26Q0 32 23 26L19 52Z", c.trim) +
    line("M-21 31Q0 52 21 31", c.gold, 2.2) +
    disc(0, 32, 4.4, c.gold) +
    shape("M-21 50Q0 45 21 50Q20 57 0 57T-21 50Z", c.ink),
  C: (c) =>
    shape("M-19 44C-19 24-6 12 10 15C24 17 30 26 30 36C24 31 20 30 16 30L19 44Z", c.robe) +
    disc(30, 38, 4, c.gold) +
    furBand(c),
};

const shaft = (c: Palette, top: number) => shape(`M-2.2 ${top}H2.2V134H-2.2Z`, c.gold);
const stem = (c: Palette) =>
  line("M0 128Q-3 96 0 66", c.leaf, 2.8) +
  shape("M-1 102Q1 86 14 83Q13 98-1 102ZM-2 93Q-13 90-13 78Q-3 81-2 93Z", c.leaf);

export const HELD: Record<string, Garment> = {
  KS: (c) =>
    shape("M-5 104V30L0 16L5 30V104Z", c.steel) +
    line("M0 32V102", c.ink, 0.8) +
    shaft(c, 104) +
    shape("M-14 100Q0 106 14 100V106Q0 112-14 106Z", c.gold) +
    disc(0, 132, 4, c.gold),
  KH: (c) =>
    shaft(c, 48) +
    shape("M0 20C9 30 5 37 3 42C16 30 18 52 4 52H-4C-18 52-16 30-3 42C-5 37-9 30 0 20Z", c.gold) +
    disc(0, 56, 5, c.robe) +
    disc(0, 84, 3.6, c.linen),
  KD: (c) =>
    shape("M-2 88V78H-7V74H-2V68H2V74H7V78H2V88Z", c.gold) +
    disc(0, 100, 15, c.trim) +
    shape("M-15 98Q0 103 15 98V103Q0 108-15 103ZM-2.5 85H2.5V100H-2.5Z", c.gold),
  KC: (c) =>
    shaft(c, 48) +
    at(0, 42, around(8, shape("M-3-10L0-17L3-10Z", c.steel))) +
    disc(0, 42, 11, c.gold) +
    disc(0, 42, 4.5, c.robe),
  QS: (c) =>
    at(
      0,
      114,
      [-30, -15, 0, 15, 30]
        .map((angle, rib) =>
          at(0, 0, shape("M0 0L-6-40Q0-48 6-40Z", rib % 2 ? c.linen : c.trim), 1, angle),
        )
        .join(""),
    ),
  QH: (c) =>
    stem(c) +
    at(0, 60, around(5, disc(0, -7.5, 6.6, c.robe)) + disc(0, 0, 7, c.robe)) +
    line("M0 60c3 0 3-4 0-4c-6 0-5 8 0 8", c.gold, 1.4),
  QD: (c) =>
    shaft(c, 84) +
    at(0, 72, around(10, disc(0, -13, 3.4, c.gold))) +
    disc(0, 72, 12, c.steel) +
    line("M-6 73L2 65M-2 77L6 69", c.linen, 1.8),
  QC: (c) =>
    stem(c) +
    shape("M0 44Q9 54 0 70Q-9 54 0 44Z", c.gold) +
    mirrored(shape("M0 71C12 71 13 59 12 49C3 52-1 60 0 71Z", c.trim)),
  JS: (c) =>
    shaft(c, 30) +
    shape("M3 14C22 26 24 52 6 70C10 58 8 54 2 52V42C8 38 8 26 3 14Z", c.steel) +
    dot(12, 38, 1.4, c.ink) +
    dot(12, 48, 1.4, c.ink),
  JH: (c) =>
    shaft(c, 34) +
    shape("M0 16L6 30L1 38H-1L-6 30Z", c.steel) +
    shape("M2 42Q14 40 27 47L17 53L26 62Q13 58 2 62Z", c.robe),
  JD: (c) =>
    shape("M-3 106C-2 70 0 46-9 20C8 38 8 74 4 106Z", c.steel) +
    shaft(c, 106) +
    line("M-9 107H9Q17 122 1 131", c.ink, 5) +
    line("M-9 107H9Q17 122 1 131", c.gold, 2.6),
  JC: (c) =>
    shape("M-2.5 34H2.5V86H-2.5ZM-4 22L5 20L4 36H-4Z", c.hair) +
    shape("M0 74Q12 88 22 112Q0 118-22 112Q-12 88 0 74Z", c.gold) +
    dot(0, 96, 4, c.ink) +
    line("M0 36V108M-5 108H5", c.ink, 0.9),
};
