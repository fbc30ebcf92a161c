import { useState } from "preact/hooks";
import { copy, linkToTable } from "../app/sharing";
import { t } from "../app/text";
import { RulesText } from "../menus/Rules";
import { hasCompany, ReportDialog } from "../moderation/Report";
import type { GameInfo } from "../net/api.gen";
import { SettingsForm } from "../players/SettingsScreen";
import { SetupFacts } from "../tables/options";
import { ScoreTable } from "../tables/score";
import type { ReceivedFrame } from "../tables/useTable";
import { Button, IconButton } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import type { CardSelection } from "./useSelection";

interface MenuProps {
  frame: ReceivedFrame;
  game: GameInfo;
  play: CardSelection["play"];
}

function resignWarning({ own, leavers }: ReceivedFrame, game: GameInfo): string {
  if (own?.side) return game.resignEnds ? "web-resign-side-ends" : "web-resign-side-stand-in";
  return leavers.length ? "web-resign-after-another" : "web-resign-warning";
}

/** Everything opens over the table, so that the player never leaves their game for it. */
export function GameMenu({ frame, game, play }: MenuProps) {
  const [open, setOpen] = useState<
    "menu" | "settings" | "rules" | "link" | "fair-deal" | "report" | "resign" | null
  >(null);
  const close = () => setOpen(null);
  const link = linkToTable(frame.token);
  const copyLink = async () => setOpen((await copy(link)) ? null : "link");
  const at = (frame.seat ?? 0) - 1;
  const playing = frame.seats[at]?.player === "person" && !game.seats[at]?.out && !game.result;
  return (
    <>
      <IconButton icon="more" id="menu" label={t("web-menu")} onPress={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={t("web-table")} onClose={close}>
          <div class="menu">
            <Button icon="sliders" id="settings" onPress={() => setOpen("settings")}>
              {t("web-settings")}
            </Button>
            <Button icon="book" id="rules" onPress={() => setOpen("rules")}>
              {t("web-rules")}
            </Button>
            <Button icon="eye" onPress={copyLink}>
              {t("web-copy-watch-link")}
            </Button>
            {frame.dealHash && (
              <Button icon="lock" id="fair-deal" onPress={() => setOpen("fair-deal")}>
                {t("web-fair-deal")}
              </Button>
            )}
            {hasCompany(frame) && (
              <Button icon="alert" id="report" onPress={() => setOpen("report")}>
                {t("web-report")}
              </Button>
            )}
            {playing && (
              <Button kind="danger" icon="flag" id="resign" onPress={() => setOpen("resign")}>
                {t("web-move-resign")}
              </Button>
            )}
          </div>
          {frame.score && <ScoreTable frame={frame} score={frame.score} />}
          <SetupFacts setup={frame.setup} />
        </Dialog>
      )}
      {open === "fair-deal" && (
        <Dialog title={t("web-fair-deal")} onClose={close}>
          <p>{t("web-deal-hash")}</p>
          <p class="note">
            <code data-testid="deal-hash">{frame.dealHash}</code>
          </p>
        </Dialog>
      )}
      {open === "settings" && (
        <Dialog title={t("web-settings")} onClose={close}>
          <SettingsForm />
        </Dialog>
      )}
      {open === "rules" && (
        <Dialog title={t("web-rules")} onClose={close}>
          <RulesText setup={{ ...frame.setup, ...frame.game?.houseRules }} />
        </Dialog>
      )}
      {open === "link" && (
        <Dialog title={t("web-table")} onClose={close}>
          <div class="link-field">
            <input
              readOnly
              value={link}
              aria-label={t("web-copy-watch-link")}
              data-testid="watch-link"
              onFocus={(event) => event.currentTarget.select()}
            />
          </div>
        </Dialog>
      )}
      {open === "report" && <ReportDialog table={frame.token} onClose={close} />}
      {open === "resign" && (
        <Confirm
          title={t("web-move-resign")}
          text={t(resignWarning(frame, game))}
          action={t("web-move-resign")}
          onConfirm={() => play({ move: "resign", cards: [] })}
          onClose={close}
        />
      )}
    </>
  );
}
