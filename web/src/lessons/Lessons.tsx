/** The list of lessons, and the offer of a first game. A lesson itself is `/learn/NAME`. */

import { goToTable } from "../app/route";
import { t } from "../app/text";
import type { Variant } from "../net/api.gen";
import { me } from "../net/session";
import { variantName } from "../tables/options";
import { Button, LinkButton } from "../ui/Button";
import { Place, Row } from "../ui/lists";
import { Await, useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";

export function Lessons() {
  const loaded = useCall("lessons/list");
  return (
    <Page title={t("web-learn")} back="/">
      <Await loaded={loaded}>
        {({ intro, lessons, upcoming }) => (
          <>
            {!upcoming && <FirstGame />}
            <Panel>
              {intro.map((words) => (
                <p key={words}>{words}</p>
              ))}
              {upcoming && (
                <>
                  <LinkButton to={`/learn/${upcoming}`} kind="primary" id="go-on">
                    {t(lessons.some((one) => one.done) ? "web-lessons-go-on" : "web-lessons-start")}
                  </LinkButton>
                  <p class="note">{t("web-lessons-length")}</p>
                </>
              )}
            </Panel>
            <Panel>
              <ul class="rows">
                {lessons.map(({ lesson, title, done }, at) => (
                  <Row
                    key={lesson}
                    id={`lesson-${lesson}`}
                    to={`/learn/${lesson}`}
                    lead={<Place plain place={at + 1} />}
                    title={title}
                  >
                    {done && <span class="badge good">{t("web-lesson-done")}</span>}
                  </Row>
                ))}
              </ul>
            </Panel>
          </>
        )}
      </Await>
      <LinkButton to="/rules" icon="book" id="rules">
        {t("web-rules")}
      </LinkButton>
    </Page>
  );
}

function FirstGame() {
  return (
    <Panel title={t("web-lessons-play")}>
      <p>{t("web-lessons-offer")}</p>
      {(me().choices.variant as Variant[]).map((variant) => (
        <Button
          key={variant}
          kind="primary"
          id={`first-game-${variant}`}
          onPress={() => goToTable("lessons/first-game", { variant })}
        >
          {variantName(variant)}
        </Button>
      ))}
    </Panel>
  );
}
