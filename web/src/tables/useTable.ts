import { useEffect, useState } from "preact/hooks";
import { t } from "../app/text";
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
  say(seat: number, phrase: string): void;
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
  const put = (seat: number, text: string) =>
    setBySeat((shown) => ({ ...shown, [seat]: { id: Date.now(), text } }));
  const show: Reactions["show"] = (seat, reaction) => put(seat, site().reactions[reaction] ?? "");
  const say: Reactions["say"] = (seat, phrase) => put(seat, t(`web-phrase-${phrase}`));
  useEffect(() => {
    const onFrame = (next: TableFrame) => {
      setRefusal(null);
      setFrame((before) => follow(before, next));
    };
    return watch({
      table,
      onFrame,
      onReaction: show,
      onPhrase: say,
      onRefusal: (why) => setRefusal(why.message),
    });
  }, [table]);
  return { frame, refusal, reactions: { bySeat, show, say } };
}
