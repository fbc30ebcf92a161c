import { moment, t } from "../app/text";
import { call } from "../net/api";
import type { CrowdInfo } from "../net/api.gen";
import { me } from "../net/session";
import { Button } from "../ui/Button";
import { useCall } from "../ui/loading";
import { wishLine } from "./wishes";

const REFRESH_MS = 10_000;

export const useCrowd = () => useCall("crowd/show", {}, REFRESH_MS).answer;

export function CrowdLines({ crowd }: { crowd: CrowdInfo }) {
  const { wanted, waiting, playing } = crowd;
  return (
    <p data-testid="crowd">
      <span class={wanted ? "someone" : ""}>
        {wanted
          ? t("web-crowd-waiting", { count: waiting, games: wishLine(wanted) })
          : t("web-crowd-nobody")}
      </span>
      {playing > 0 && <span>{t("web-crowd-playing", { count: playing })}</span>}
    </p>
  );
}

/** For the home screen: who is here, and the player's own search or alert. */
export function Crowd() {
  const crowd = useCrowd();
  const { search, alert, guest, undecided } = me();
  const pending = alert && !alert.found && alert.until * 1000 > Date.now() ? alert : null;
  // A newcomer's screen is taken up by the question of the game, and an empty room can wait.
  if (undecided && !search && !pending && !crowd?.wanted) return null;
  return (
    <div class="crowd">
      {crowd && <CrowdLines crowd={crowd} />}
      {search && (
        <Button kind="quiet" icon="close" id="end-search" onPress={() => call("queue/cancel")}>
          {t("web-search-end")}
        </Button>
      )}
      {!search && pending && (
        <>
          <p data-testid="alert-set">
            {t(guest ? "web-alert-set-guest" : "web-alert-set", { time: moment(pending.until) })}
          </p>
          <Button kind="quiet" icon="close" id="no-alert" onPress={() => call("alert/withdraw")}>
            {t("web-alert-withdraw")}
          </Button>
        </>
      )}
      {!search && !pending && crowd && (
        <Button kind="quiet" icon="bell" id="alert" onPress={() => call("alert/request")}>
          {t("web-alert-request")}
        </Button>
      )}
    </div>
  );
}
