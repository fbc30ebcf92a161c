import { settings } from "../app/settings";
import { useTapPause } from "../app/tapGuard";
import { dotted, t } from "../app/text";
import { useHint } from "../computer/advice";
import { SearchIndicator } from "../matchmaking/background";
import type { GameInfo } from "../net/api.gen";
import { pointsOf } from "../ratings/Stats";
import { ReactionPicker } from "../social/ReactionPicker";
import { differences, variantName } from "../tables/options";
import { QueueSheet } from "../tables/queue";
import { scoreLine } from "../tables/score";
import type { Reactions, ReceivedFrame } from "../tables/useTable";
import { IconButton } from "../ui/Button";
import { Actions } from "./Actions";
import { GameMenu } from "./GameMenu";
import { PlayerTable, TopBar } from "./PlayerTable";
import { Result } from "./Result";
import { tableNote } from "./tableNote";
import { useFeedback } from "./useFeedback";
import { useFocus } from "./useFocus";
import { useSelection } from "./useSelection";

interface GameProps {
  frame: ReceivedFrame;
  game: GameInfo;
  reactions: Reactions;
}

export function GameScreen({ frame, game, reactions }: GameProps) {
  const selection = useSelection(frame, game);
  const [hint, toggleHint] = useHint(frame);
  useFeedback(frame, game);
  useTapPause(".actions", game.result !== null);
  const { own } = frame;
  const { hand } = settings.value;
  const viewer = own?.player === "person" ? frame.seat : null;
  useFocus(own?.turn ?? null, game.result !== null);
  const score = frame.score && scoreLine(frame, frame.score);
  const simple = frame.setup.variant === "simple" && t("web-cards", { count: 5 });
  const people = frame.seats.map(({ name, player, clock, lost, side, ...seat }, at) => ({
    name,
    profile: seat.profile,
    rating: pointsOf(seat),
    player,
    clock: clock && { deadline: frame.at + clock.left * 1000, seconds: clock.seconds },
    reaction: reactions.bySeat[at + 1] ?? null,
    durak: lost,
    side,
    losses: score?.bySeat ? frame.score?.losses[at] : 0,
  }));
  return (
    <main class={`game ${hand}-handed`} data-testid="game" data-version={frame.version}>
      <TopBar
        title={dotted(!own && t("web-watching"), variantName(frame.setup.variant))}
        detail={score?.text ?? dotted(simple, ...differences(frame.setup))}
        back={frame.tournament ? `/tournaments/${frame.tournament}` : "/"}
      >
        <SearchIndicator />
        {game.hints && !game.result && (
          <IconButton
            icon="bulb"
            id="hint"
            label={t("web-hint")}
            disabled={own?.turn == null}
            onPress={toggleHint}
          />
        )}
        {!game.result && <QueueSheet frame={frame} />}
        {viewer && frame.seats.some((seat) => seat !== own && seat.player === "person") && (
          <ReactionPicker frame={frame} seat={viewer} reactions={reactions} />
        )}
        <GameMenu frame={frame} game={game} play={selection.play} />
      </TopBar>
      <PlayerTable
        position={game}
        people={people}
        viewer={viewer}
        events={frame.events}
        playable={selection.choice.playable}
        selected={selection.selected}
        waiting={game.waiting}
        covers={selection.choice.covers}
        note={tableNote(frame, game)}
        onCard={selection.onCard}
      />
      {game.result ? (
        <Result frame={frame} result={game.result} />
      ) : (
        <Actions frame={frame} game={game} selection={selection} hint={hint} />
      )}
    </main>
  );
}
