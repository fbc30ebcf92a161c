/** Any name opens its player's profile, in a sheet, so that nobody leaves a game to see one. */
import { signal } from "@preact/signals";
import type { RenderableProps } from "preact";
import { useEffect } from "preact/hooks";
import { route } from "../app/route";
import { t } from "../app/text";
import { showError } from "../app/toast";
import { offline } from "../net/api";
import type { PlayerSheet } from "./PlayerSheet";

const opened = signal<{ profile: string; name: string; Sheet: typeof PlayerSheet } | null>(null);

function close(): void {
  opened.value = null;
}

function open(profile: string, name: string): void {
  import("./PlayerSheet").then(
    ({ PlayerSheet }) => {
      opened.value = { profile, name, Sheet: PlayerSheet };
    },
    () => showError(offline()),
  );
}

export function OpenedProfile() {
  useEffect(close, [route.value]);
  if (!opened.value) return null;
  const { Sheet, ...about } = opened.value;
  return <Sheet key={about.profile} {...about} onClose={close} />;
}

interface NameProps {
  name: string;
  /** A computer and an erased player have none. */
  profile?: string | null;
  class?: string;
}

export function PlayerName({ name, profile, children, ...more }: RenderableProps<NameProps>) {
  const shown = children ?? <bdi>{name}</bdi>;
  if (!profile) return <>{shown}</>;
  return (
    <button
      type="button"
      class={more.class ?? "player-name"}
      data-testid="player"
      aria-label={t("web-open-profile", { name })}
      onClick={() => open(profile, name)}
    >
      {shown}
    </button>
  );
}
