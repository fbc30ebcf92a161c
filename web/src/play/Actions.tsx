import type { ComponentChildren } from "preact";
import { isolated, t } from "../app/text";
import { HintText } from "../computer/advice";
import type { GameInfo, Hint, MoveInfo } from "../net/api.gen";
import { QueueButton } from "../tables/queue";
import type { ReceivedFrame } from "../tables/useTable";
import { Button, LinkButton } from "../ui/Button";
import { Cards, MoveText } from "../ui/Cards";
import { promptOf } from "./prompt";
import type { CardSelection } from "./useSelection";

interface ActionsProps {
  frame: ReceivedFrame;
  game: GameInfo;
  selection: CardSelection;
  hint: Hint | null;
}

interface MoveBarProps {
  game: Pick<GameInfo, "attacks" | "taken" | "waiting">;
  selection: CardSelection;
  toMove: boolean;
  watching?: boolean;
  /** One more button. */
  extra?: ComponentChildren;
  children: ComponentChildren;
}

function MoveButton({ move, game, selection }: MoveBarProps & { move: MoveInfo }) {
  const unbeaten = game.attacks.filter((attack) => !attack.beatenBy).length;
  const partial = move.verb === "beat" && move.targets.length < unbeaten;
  return (
    <Button
      kind={move.verb === "transfer" || move.verb === "show" || partial ? undefined : "primary"}
      id={`move-${move.verb}`}
      disabled={selection.busy}
      onPress={() => selection.play(move)}
    >
      {partial ? (
        <span class="partial">
          <MoveText move={{ verb: "beat", cards: move.targets }} />
          <small>{t("web-take-rest")}</small>
        </span>
      ) : (
        // Moves to choose between lay the same cards, and a phone has no room to name them twice.
        <MoveText move={selection.choice.moves.length > 1 ? { ...move, cards: [] } : move} />
      )}
    </Button>
  );
}

/** The line that says what to do now, or a hint in its place, and the buttons that do it. */
export function Actions({ frame, game, selection, hint }: ActionsProps) {
  const { moves, cards } = selection.choice;
  const { key, name } = promptOf(frame, game, cards.length > 0 && !moves.length);
  const prompt = t(key, { name: isolated(name), variant: frame.setup.variant });
  const toMove = game.seats[(frame.seat ?? 0) - 1]?.toMove ?? false;
  const watching = frame.own?.player !== "person";
  const queues = Boolean(frame.queue?.mayJoin || frame.queue?.place);
  return (
    <MoveBar
      game={game}
      selection={selection}
      toMove={toMove}
      watching={watching}
      extra={queues && <QueueButton frame={frame} />}
    >
      <p class={hint ? "advice" : "prompt"} role="status" data-testid={hint ? "advice" : "prompt"}>
        {hint ? <HintText hint={hint} taken={game.taken} /> : prompt}
        {!hint && key === "web-prompt-show" && game.mayShow && (
          <>
            {" "}
            <Cards cards={[game.mayShow]} />
          </>
        )}
      </p>
    </MoveBar>
  );
}

/** The buttons of a hand, under its prompt. */
export function MoveBar(props: MoveBarProps) {
  const { game, selection, toMove, watching, extra, children } = props;
  const { moves, decline } = selection.choice;
  // A second tap on the card puts it back too.
  const crowded = moves.length > 2 && moves.some((move) => move.verb === "show");
  return (
    <div
      class={`actions ${toMove ? "to-move" : ""}`}
      data-testid="actions"
      data-to-move={toMove}
      data-busy={selection.busy}
    >
      {children}
      <div class={`moves ${crowded ? "crowded" : ""}`}>
        {!watching && (
          <span class="decline">
            {decline && (
              <Button
                key={decline.move}
                kind={decline.verb === "take" ? "danger" : undefined}
                id={`move-${decline.verb}`}
                disabled={selection.busy}
                onPress={() => selection.play(decline)}
              >
                <MoveText move={decline} taken={game.taken} />
              </Button>
            )}
          </span>
        )}
        {game.waiting.length > 0 && (
          <Button id="withdraw" onPress={selection.withdraw}>
            {t("web-withdraw")}
          </Button>
        )}
        {selection.selected.length > 0 && !crowded && (
          <Button icon="close" id="clear" label={t("web-clear")} onPress={selection.clear} />
        )}
        {moves.map((move) => (
          <MoveButton key={move.move} move={move} {...props} />
        ))}
        {extra}
        {watching && (
          <LinkButton to="/play" icon="bolt" label={t("web-play-yourself")}>
            {!extra && t("web-play-yourself")}
          </LinkButton>
        )}
      </div>
    </div>
  );
}
