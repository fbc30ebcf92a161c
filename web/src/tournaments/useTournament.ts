import { useEffect, useRef } from "preact/hooks";
import { me } from "../net/session";
import type { Listing, Paged, Tournament } from "../net/shapes";
import { type Loaded, useCall } from "../ui/loading";

const REFRESH_MS = 2500;

type EntrantStatus = "active" | "paused" | "withdrawn";

export interface Entrant {
  name: string;
  you: boolean;
  place: number;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  buchholz: number;
  part: EntrantStatus;
}

export interface Match {
  slot: number;
  players: { name: string; you: boolean; wins: number; through: boolean | null }[];
}

interface Next {
  step: string;
  place: number;
  points: number;
  gamesLeft: number;
  absent: boolean;
  in: number | null;
  opponents: string[];
  table: string | null;
}

export interface TournamentView extends Tournament {
  group: string | null;
  entrants: number;
  round: number;
  /** A Swiss with few entrants has fewer `rounds`. */
  mostRounds: number;
  startsIn: number;
  endsIn: number | null;
  takesEntries: boolean;
  part: EntrantStatus | null;
  next: Next | null;
  /** Null unless it is a regular tournament. */
  subscribed: boolean | null;
  standings: Paged<Entrant>;
  podium: Entrant[];
  bracket: Match[][];
  tables: Listing[];
}

/** Kept fresh by asking, and at once when the player's own part in any tournament changes. */
export function useTournament(tournament: string, page = 0): Loaded<TournamentView> {
  const loaded = useCall<TournamentView>("tournaments/show", { tournament, page }, REFRESH_MS);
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
