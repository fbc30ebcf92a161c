/** What the server sends. docs/web-api.md describes it. */

import type { Card } from "../art/cards";
import type { Attack, Role, Seat, TableEvent, Verb } from "../play/table/types";

export const VARIANTS = ["simple", "throw-in", "transfer"] as const;
export type Variant = (typeof VARIANTS)[number];

/** Each option of a table with its value. Only those that the variant has are there. */
export type Setup = { variant: Variant; seats: string; clock: string } & Record<string, string>;
export type SetupChoices = Record<string, string[]>;

export interface Paged<Item> {
  items: Item[];
  page: number;
  pages: number;
}

export interface Listing {
  token: string;
  status: "lobby" | "playing" | "finished" | "cancelled" | "deserted" | "expired" | "broken";
  kind: "group" | "private" | "quick" | "computer" | "tournament";
  setup: Setup;
  names: string[];
  /** The table is waiting for this player. */
  awaited: boolean;
}

export interface Tournament {
  token: string;
  format: "arena" | "swiss" | "knockout";
  stage: "open" | "running" | "finished" | "cancelled";
  reason: string | null;
  setup: Setup;
  minutes: number;
  rounds: number;
  games: number;
  startsAt: number;
}

type Shared =
  "variant" | "computer_level" | "computer_seats" | `mute_${"reactions" | "invitations"}`;

export interface Me {
  name: string;
  guest: boolean;
  language: string;
  chosen: Record<Shared, string>;
  choices: Record<Shared, string[]>;
  /** The web table's own settings. */
  preferences: Record<string, unknown>;
  /** Only over the socket. A new one says that fetched lists may be out of date. */
  revision?: string;
  tables: Listing[];
  invitations: { id: number; name: string; setup: Setup }[];
  tournaments: Tournament[];
}

export interface Site {
  bot: string | null;
  url: string | null;
  sandbox: boolean;
  /** Each reaction's emoji. */
  reactions: Record<string, string>;
}

export interface Welcome {
  token: string;
  me: Me;
  preferences: Record<string, unknown>;
  site: Site;
}

export interface Move {
  move: string;
  verb: Verb;
  cards: Card[];
  targets: Card[];
}

export interface Choice {
  cards: Card[];
  playable: Card[];
  moves: Move[];
  decline: Move | null;
  covers: Record<Card, Card>;
  sure: "tap" | "drop" | null;
}

export interface Position {
  hand: Card[];
  attacks: Attack[];
  taken: boolean;
  phase: "lead" | "defend" | "throw" | "over";
  stock: number;
  trump: Card;
  discard: number;
  seats: { count: number; role: Role | null; out: boolean; toMove: boolean; passed: boolean }[];
  result: { durak: number | null; ending: string } | null;
}

export interface Game extends Position {
  choice: Choice;
  mayTransfer: boolean;
  waiting: Card[];
  returned: Card[];
  hints: boolean;
}

interface Sitter {
  name: string;
  player: Seat["player"];
  host: boolean;
  held: boolean;
  /** Has yet to agree to changed options. */
  mustAgree: boolean;
  turn: number | null;
  clock: { left: number; seconds: number } | null;
  timeouts: number;
  place: number | null;
  lost: boolean;
}

export interface RatingChange {
  before: number;
  after: number;
}

export interface Lobby {
  choices: SetupChoices;
  startIn: number;
  heldFor: number | null;
  isRematch: boolean;
  /** The options that have changed since the player agreed, each with its earlier value. */
  changed: Record<string, string>;
}

export interface TableFrame extends Pick<Listing, "token" | "status" | "kind" | "setup"> {
  public: boolean;
  version: number;
  dealHash: string | null;
  /** The admin who cancelled the game; an anonymous or erased one has no name. */
  endedBy: { name: string | null } | null;
  seat: number | null;
  seats: Sitter[];
  lobby: Lobby | null;
  game: Game | null;
  rematch: Pick<Listing, "token" | "status"> | null;
  /** The rematch holds a seat for the player, who has not answered yet. */
  rematchOffered: boolean;
  rating: RatingChange | null;
  unrated: "computer" | "no-move" | null;
  /** The earliest first. */
  leavers: { seat: number; timedOut: boolean }[];
  tournament: string | null;
  events: TableEvent[];
}
