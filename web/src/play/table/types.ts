import type { ComponentChildren } from "preact";
import type { Alphabet, Card } from "../../art/cards";
import type { Look } from "../../art/look";
import type {
  Attack,
  PositionSeat,
  SeatInfo,
  ShownTrump,
  Side,
  TableFrame,
} from "../../net/api.gen";

export type Role = NonNullable<PositionSeat["role"]>;

export interface SeatClock {
  /** When the turn runs out, on this device's `Date.now()`. */
  deadline: number;
  /** The whole length of a turn. */
  seconds: number;
}

export interface Seat {
  /** Counts from 1, in the order of play. */
  seat: number;
  name: string;
  count: number;
  role: Role | null;
  out: boolean;
  toMove: boolean;
  player: SeatInfo["player"];
  clock: SeatClock | null;
  /** Shown for a moment whenever `id` changes. `text` is an emoji or a few words. */
  reaction: { id: number; text: string } | null;
  /** Has passed in this bout. */
  passed?: boolean;
  /** Lost the finished game. */
  durak?: boolean;
  side?: Side | null;
  /** Games lost so far, where the table keeps a score by seat. */
  losses?: number;
  profile?: string | null;
  rating?: string;
}

interface Bout {
  attacks: readonly Attack[];
  /** The defender has given up. */
  taken: boolean;
  shown?: ShownTrump | null;
}

export type TableEvent = TableFrame["events"][number];

/** Where a dragged card was let go: on an unbeaten attacking card, or anywhere else on the cloth. */
export type Target = Card | "table";

export interface TableProps {
  seats: readonly Seat[];
  /** Null for a spectator. */
  viewer: number | null;
  /** In any order: the table sorts it as `look.order` says. */
  hand: readonly Card[];
  playable: readonly Card[];
  selected: readonly Card[];
  /** Throw-ins that the server holds until this seat's next chance. */
  waiting: readonly Card[];
  /** A half-made defence: attacking card to the selected hand card that is shown lying on it. */
  covers?: Readonly<Record<Card, Card>>;
  /** Other seats' cards, by seat, shown face up. Only for stepping through a finished game. */
  revealed?: Readonly<Record<number, readonly Card[]>>;
  bout: Bout;
  /** Counts the turned trump. */
  stock: number;
  trump: Card;
  discard: number;
  /**
   * What led to this frame. Each new array is played once, so keep its identity between renders.
   * Pass an empty one to jump, as after a reconnect, and `dealt` for a game that has just begun.
   */
  events: readonly TableEvent[];
  /** A few lines on the cloth, for as long as the cards leave room for them. */
  note?: ComponentChildren;
  look: Look;
  alphabet: Alphabet;
  dark: boolean;
  /** A tap or a key gives no target. Also called for cards that are not playable. */
  onCard: (card: Card, target?: Target) => void;
  /** 3D was asked for and cannot be had. The table has already fallen back to 2D. */
  onNo3d: () => void;
}
