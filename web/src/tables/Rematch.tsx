import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { goToTable } from "../app/route";
import { t } from "../app/text";
import { call } from "../net/api";
import { Button, LinkButton } from "../ui/Button";
import type { ReceivedFrame } from "./useTable";

/** The table whose offer is on screen, and so needs no notice. */
export const offerShown = signal<string | undefined>(undefined);

export function Rematch({ frame }: { frame: ReceivedFrame }) {
  const { rematch, rematchOffered, seat, queue } = frame;
  const offer = rematchOffered ? rematch?.token : undefined;
  useEffect(() => {
    offerShown.value = offer;
    return () => {
      offerShown.value = undefined;
    };
  }, [offer]);
  const next = frame.score?.match === "playing";
  if (rematch && !rematchOffered && (!seat || rematch.status !== "finished")) {
    return (
      <LinkButton to={`/t/${rematch.token}`} kind="primary" icon="eye">
        {t(next ? "web-to-next-game" : "web-to-rematch")}
      </LinkButton>
    );
  }
  const isNext = rematchOffered || (queue?.place && queue.place <= queue.givingUp.length);
  if (seat ? queue?.givingUp.includes(seat) : !isNext) return null;
  const accept = seat ? "web-accept-rematch" : "web-queue-take-seat";
  return (
    <>
      <Button
        kind={rematchOffered ? "gold" : "primary"}
        icon="again"
        id="rematch"
        onPress={() => goToTable("tables/rematch", { table: frame.token })}
      >
        {t(next && seat ? "web-next-game" : rematchOffered || !seat ? accept : "web-rematch")}
      </Button>
      {rematch && rematchOffered && (
        <Button id="decline-rematch" onPress={() => call("tables/leave", { table: rematch.token })}>
          {t("web-decline-rematch")}
        </Button>
      )}
    </>
  );
}
