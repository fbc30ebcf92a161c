import type { ComponentChildren } from "preact";
import { backTo } from "../app/route";
import { changeSettings } from "../app/settings";
import { useBack } from "../app/telegram";
import { t } from "../app/text";
import { Button } from "../ui/Button";
import { BackArrow, Title } from "../ui/Page";
import { look, without3d } from "./PlayerTable";

interface BarProps {
  title: string;
  back: string;
  children: ComponentChildren;
}

export function TopBar({ title, back, children }: BarProps) {
  useBack(() => backTo(back));
  const other = look().view === "2d" ? "3d" : "2d";
  const switchView = () => {
    without3d.value = false;
    return changeSettings({ view: other });
  };
  return (
    <div class="game-bar">
      <BackArrow to={back} />
      <Title text={title} />
      <Button
        kind="quiet"
        id="switch-view"
        label={t(`web-switch-to-${other}`)}
        onPress={switchView}
      >
        {t(`web-look-view-${other}`)}
      </Button>
      {children}
    </div>
  );
}
