import { duration, t } from "../app/text";
import type { LinkOffer } from "../net/api.gen";
import { me, site } from "../net/session";
import { Button, LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Empty } from "../ui/lists";
import { Await, useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { useElapsed } from "../ui/useElapsed";

function Steps({ offer, onRenew }: { offer: LinkOffer; onRenew: () => void }) {
  const left = offer.seconds - useElapsed(offer);
  return (
    <>
      <p>{t("web-link-steps")}</p>
      {left > 0 && (
        <>
          <p class="link-number" data-testid="link-number">
            {offer.number}
          </p>
          <a
            class="button primary"
            data-testid="link-address"
            href={site().sandbox ? "sandbox/" : offer.link}
            target="_blank"
            rel="noreferrer"
          >
            <Icon name="send" />
            {t("web-link-open")}
          </a>
          <p class="note">
            {t("web-link-command", { bot: `@${site().bot}` })}{" "}
            <code data-testid="link-command">/start {offer.link.split("=")[1]}</code>
          </p>
          <p class="note">{t("web-link-warning", { time: duration(left) })}</p>
        </>
      )}
      <Button kind="quiet" icon="again" onPress={onRenew}>
        {t("web-link-renew")}
      </Button>
    </>
  );
}

function Unlinked() {
  const loaded = useCall("profile/link");
  return (
    <Await loaded={loaded}>{(offer) => <Steps offer={offer} onRenew={loaded.reload} />}</Await>
  );
}

export function LinkTelegram() {
  return (
    <Page title={t("web-link")} back="/profile">
      <Panel>
        {me().guest ? (
          <Unlinked />
        ) : (
          <Empty icon="send" text={t("web-linked-note")}>
            <LinkButton to="/profile" kind="primary" id="linked">
              {t("web-profile")}
            </LinkButton>
          </Empty>
        )}
      </Panel>
    </Page>
  );
}
