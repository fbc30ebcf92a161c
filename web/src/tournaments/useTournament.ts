import { useEffect, useRef } from "preact/hooks";
import type { TournamentDetails } from "../net/api.gen";
import { me } from "../net/session";
import { type Loaded, useCall } from "../ui/loading";

const REFRESH_MS = 2500;

/** Kept fresh by asking, and at once when the player's own part in any tournament changes. */
export function useTournament(tournament: string, page = 0): Loaded<TournamentDetails> {
  const loaded = useCall("tournaments/show", { tournament, page }, REFRESH_MS);
  const stages = me()
    .tournaments.map((one) => one.stage)
    .join();
  const shown = useRef(stages);
  useEffect(() => {
    if (shown.current !== stages) loaded.reload();
    shown.current = stages;
  }, [stages]);
  return loaded;
}
