/** The choices behind each part of a player's set-up. A choice's label is `web-look-<part>-<choice>`. */
export const CHOICES = {
  view: ["2d", "3d"],
  face: ["classic", "bold", "folk", "night"],
  back: ["lattice", "berry", "frost", "deco"],
  cloth: ["green", "blue", "wine", "oak"],
  size: ["small", "medium", "large"],
  order: ["rank", "suit", "trumps-first"],
  hand: ["right", "left"],
  speed: ["slow", "normal", "fast", "off"],
  theme: ["auto", "light", "dark"],
} as const;

/** A player's own set-up of the table. A part's label is `web-look-<part>`. */
export type Look = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  fourColour: boolean;
};

export const DEFAULT_LOOK: Look = {
  view: "2d",
  face: "classic",
  back: "lattice",
  cloth: "green",
  size: "medium",
  order: "rank",
  hand: "right",
  speed: "normal",
  theme: "auto",
  fourColour: false,
};
