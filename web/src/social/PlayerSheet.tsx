import { useState } from "preact/hooks";
import { dotted, moment, t } from "../app/text";
import { PersonReport } from "../moderation/Report";
import { call } from "../net/api";
import type { FriendAction, HeadToHeadInfo, PlayerProfileInfo } from "../net/api.gen";
import { RatingGraphs } from "../ratings/RatingGraphs";
import { Counts, PuzzleRow, ratingRow } from "../ratings/Stats";
import { variantName } from "../tables/options";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { Avatar, Place, Row } from "../ui/lists";
import { Await, useCall } from "../ui/loading";
import { FriendButton } from "./FriendButton";
import { InviteButton } from "./Invitations";
import "./friends.css";

const TROPHIES_LISTED = 5;
const REFRESH_MS = 15_000;
const ACTIONS: Partial<Record<PlayerProfileInfo["relation"], FriendAction[]>> = {
  played: ["ask"],
  asked: ["withdraw"],
  asking: ["accept", "decline"],
};

type Question = "remove" | "block" | "report";

function Score({ games, won, lost, together, wonTogether }: HeadToHeadInfo) {
  if (!games && !together) return <p class="note">{t("web-not-played")}</p>;
  return (
    <div class="head-to-head" data-testid="head-to-head">
      {games > 0 && (
        <p>
          {t("web-your-score")} <b class="figure">{`${won} : ${lost}`}</b>{" "}
          {t("web-score-games", { games })}
        </p>
      )}
      {together > 0 && (
        <small>{t("web-score-together", { won: wonTogether, games: together })}</small>
      )}
    </div>
  );
}

function Figures({ total, ratings, graphs, trophies, puzzleRating }: PlayerProfileInfo) {
  return (
    <>
      <Counts total={total} />
      {(ratings.length > 0 || puzzleRating) && (
        <ul class="rows">
          {ratings.map(ratingRow)}
          <PuzzleRow rating={puzzleRating} />
        </ul>
      )}
      <RatingGraphs graphs={graphs} />
      {trophies.length > 0 && (
        <section>
          <h3>{`${t("web-trophies")}: ${trophies.length}`}</h3>
          <ul class="rows">
            {trophies.slice(0, TROPHIES_LISTED).map(({ place, format, variant, startsAt }, at) => (
              <Row
                key={at}
                lead={<Place place={place} />}
                title={t(`web-format-${format}`)}
                detail={dotted(variantName(variant), moment(startsAt))}
              />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

interface BodyProps {
  player: PlayerProfileInfo;
  profile: string;
  onAsk: (question: Question) => void;
  onChange: () => void;
}

function Body({ player, profile, onAsk, onChange }: BodyProps) {
  const { person, relation, availability } = player;
  const told = ["friend", "asked", "asking", "blocked"].includes(relation);
  const open = person !== null && relation !== "blocked";
  return (
    <>
      <div class="player-head">
        <span class="presence" data-availability={availability}>
          <Avatar name={player.name} />
        </span>
        <div>
          {told && (
            <strong data-testid="relation">
              {dotted(
                t(`web-relation-${relation}`),
                !!availability && t(`web-friend-${availability}`),
              )}
            </strong>
          )}
          {relation !== "self" && <Score {...player.score} />}
        </div>
      </div>
      {open && (
        <div class="buttons">
          <InviteButton person={person} />
          <InviteButton person={person} partner />
          {ACTIONS[relation]?.map((action) => (
            <FriendButton key={action} profile={profile} action={action} onDone={onChange} />
          ))}
        </div>
      )}
      <Figures {...player} />
      {person !== null && (
        <div class="buttons">
          {relation === "friend" && (
            <Button kind="quiet" id="friend-remove" onPress={() => onAsk("remove")}>
              {t("web-friend-remove")}
            </Button>
          )}
          {open ? (
            <Button kind="quiet" icon="barred" id="block" onPress={() => onAsk("block")}>
              {t("web-friend-block")}
            </Button>
          ) : (
            <Button
              id="unblock"
              onPress={() => call("friends/block", { person, blocked: false }).then(onChange)}
            >
              {t("web-unblock")}
            </Button>
          )}
          <Button kind="quiet" icon="alert" id="report" onPress={() => onAsk("report")}>
            {t("web-report")}
          </Button>
        </div>
      )}
    </>
  );
}

export function PlayerSheet(props: { profile: string; name: string; onClose: () => void }) {
  const { profile, onClose } = props;
  const loaded = useCall("players/show", { profile }, REFRESH_MS);
  const [question, ask] = useState<Question>();
  const back = () => ask(undefined);
  const name = loaded.error?.final ? t("web-profile") : (loaded.answer?.name ?? props.name);
  const person = loaded.answer?.person;
  if (question === "report" && person)
    return <PersonReport about={{ person, name }} onClose={back} />;
  if (question && person) {
    const change = () =>
      question === "block"
        ? call("friends/block", { person, blocked: true })
        : call("friends/change", { profile, action: "remove" });
    return (
      <Confirm
        title={name}
        text={t(`web-friend-${question}-warning`)}
        action={t(`web-friend-${question}`)}
        onConfirm={() => change().then(loaded.reload)}
        onClose={back}
      />
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <Await loaded={loaded}>
        {(player) => (
          <Body player={player} profile={profile} onAsk={ask} onChange={loaded.reload} />
        )}
      </Await>
    </Dialog>
  );
}
