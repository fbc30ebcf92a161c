import { useEffect, useState } from "preact/hooks";
import type { TableFrame } from "../net/api.gen";
import { site } from "../net/session";
import { watch } from "../net/socket";
import type { Seat } from "../play/table/types";

export interface ReceivedFrame extends TableFrame {
  /** When the frame came, on `Date.now()`. Its times count from then. */
  at: number;
  /** The viewer's seat. A spectator has none. */
  own: TableFrame["seats"][number] | undefined;
}

export interface Reactions {
  bySeat: Record<number, Seat["reaction"]>;
  show(seat: number, reaction: string): void;
}

/** A frame that brings no move, such as a clock's start, must not cut the last one's motion short. */
function follow(before: ReceivedFrame | null, frame: TableFrame): ReceivedFrame {
  const same = before?.game && before.version === frame.version;
  const own = frame.seats[(frame.seat ?? 0) - 1];
  return { ...frame, own, at: Date.now(), events: same ? before.events : frame.events };
}

export function useTable(table: string) {
  const [frame, setFrame] = useState<ReceivedFrame | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [bySeat, setBySeat] = useState<Reactions["bySeat"]>({});
  const show: Reactions["show"] = (seat, reaction) =>
    setBySeat((shown) => ({
      ...shown,
      [seat]: { id: Date.now(), text: site().reactions[reaction] ?? "" },
    }));
  useEffect(() => {
    const onFrame = (next: TableFrame) => {
      setRefusal(null);
      setFrame((before) => follow(before, next));
    };
    return watch({ table, onFrame, onReaction: show, onRefusal: (why) => setRefusal(why.message) });
  }, [table]);
  return { frame, refusal, reactions: { bySeat, show } };
}
