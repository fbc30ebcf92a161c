import { useEffect, useState } from "preact/hooks";
import { cameFrom, useVisitState } from "../app/route";
import { download } from "../app/sharing";
import { boutWord, dotted, isolated, t } from "../app/text";
import { bestMove, type Note, NoteText, Review } from "../computer/advice";
import { ReportDialog } from "../moderation/Report";
import type { GameSteps, ReplayStep } from "../net/api.gen";
import { PlayerTable, TopBar } from "../play/PlayerTable";
import { differences, variantName } from "../tables/options";
import { TableLoading, TableUnavailable } from "../tables/TableScreen";
import { Button, IconButton } from "../ui/Button";
import { Cards } from "../ui/Cards";
import { useCall } from "../ui/loading";

const NONE: never[] = [];

function Caption({ step, names }: { step: ReplayStep; names: string[] }) {
  const played = step.events.find((event) => event.kind === "played");
  if (!played) return <>{t("web-the-deal")}</>;
  const name = isolated(names[played.seat - 1] ?? "");
  const bout = boutWord(step.taken || step.events.some((event) => event.kind === "picked-up"));
  return (
    <>
      {t(`web-did-${played.verb}`, { name, bout })} <Cards cards={played.cards} />
    </>
  );
}

function Stepper({ token, game }: { token: string; game: GameSteps }) {
  const { steps, names, profiles, seat } = game;
  const last = steps.length - 1;
  // Only a single step forward is shown in motion; anything else is a jump.
  const [{ at, moving }, setPlace] = useVisitState("place", { at: 0, moving: false });
  const [open, setOpen] = useVisitState("hands", false);
  const [reviewing, setReviewing] = useState(false);
  const [reporting, setReporting] = useState(false);
  const report = () => {
    setReviewing(false);
    setReporting(true);
  };
  const [note, setNote] = useState<Note | null>(null);
  const move = (to: (at: number) => number) =>
    setPlace((place) => {
      const next = Math.max(0, Math.min(last, to(place.at)));
      return next === place.at ? place : { at: next, moving: next === place.at + 1 };
    });
  useEffect(() => {
    const onKey = ({ key, target, defaultPrevented }: KeyboardEvent) => {
      if (defaultPrevented || (target as Element).closest("input, dialog")) return;
      if (key === "ArrowLeft") move((from) => from - 1);
      if (key === "ArrowRight") move((from) => from + 1);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const save = () => download(token);
  const step = (steps[at] ?? steps[0]) as ReplayStep;
  const people = names.map((name, index) => ({
    profile: profiles[index],
    name,
    player: game.computers[index] ? ("computer" as const) : ("person" as const),
    clock: null,
    reaction: null,
    durak: step.result?.losers.includes(index + 1),
    side: game.sides[index],
  }));
  const stepButton = (icon: "first" | "back" | "next" | "last", to: number) => (
    <Button
      repeatable
      icon={icon}
      id={`step-${icon}`}
      kind={icon === "next" ? "primary" : undefined}
      label={t(`web-step-to-${icon}`)}
      disabled={to === at || to < 0 || to > last}
      onPress={() => move(() => to)}
    />
  );
  return (
    <main class="game" data-testid="replay-screen" data-step={at}>
      <TopBar
        title={variantName(game.setup.variant)}
        detail={dotted(...differences(game.setup))}
        back={cameFrom() ?? "/history"}
      >
        {seat && (
          <>
            <IconButton
              icon="eye"
              id="reveal"
              label={t(open ? "web-hide-hands" : "web-show-hands")}
              onPress={() => setOpen(!open)}
            />
            <IconButton icon="download" id="record" label={t("web-record-file")} onPress={save} />
          </>
        )}
      </TopBar>
      <PlayerTable
        position={step}
        people={people}
        viewer={seat}
        events={moving ? step.events : NONE}
        playable={NONE}
        selected={note?.step === at ? bestMove(note).cards : NONE}
        waiting={NONE}
        revealed={(open && step.hands) || undefined}
        onCard={() => undefined}
      />
      <div class="actions stepping">
        {note?.step === at && (
          <p class="advice" role="status" data-testid="advice">
            <NoteText note={note} />
          </p>
        )}
        <p class="prompt" role="status">
          <small>{`${at}/${last}`}</small> <Caption step={step} names={names} />
        </p>
        <input
          type="range"
          aria-label={t("web-moves")}
          max={last}
          value={at}
          onInput={({ currentTarget: { valueAsNumber } }) => move(() => valueAsNumber)}
        />
        <div class="moves">
          {stepButton("first", 0)}
          {stepButton("back", at - 1)}
          {stepButton("next", at + 1)}
          {stepButton("last", last)}
          {seat && (
            <Button icon="bulb" id="review" onPress={() => setReviewing(true)}>
              {t("web-review")}
            </Button>
          )}
        </div>
      </div>
      {reviewing && (
        <Review
          table={token}
          onClose={() => setReviewing(false)}
          onShow={(chosen) => {
            setReviewing(false);
            setNote(chosen);
            move(() => chosen.step);
          }}
        >
          {game.computers.filter((level) => !level).length > 1 && (
            <Button kind="quiet" icon="alert" id="report" onPress={report}>
              {t("web-report")}
            </Button>
          )}
        </Review>
      )}
      {reporting && <ReportDialog table={token} onClose={() => setReporting(false)} />}
    </main>
  );
}

export function Replay({ token }: { token: string }) {
  const { answer, error } = useCall("games/steps", { table: token });
  if (answer) return <Stepper token={token} game={answer} />;
  return error ? <TableUnavailable reason={error.message} /> : <TableLoading />;
}
