import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/loading";
import { t } from "./text";

/** A screen whose code is fetched when it is first opened, and so is no part of the first load. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      const keep = (screen: ComponentType<Props>) => {
        Loaded = screen;
        setOutcome("loaded");
      };
      if (!Loaded) load().then(keep, () => setOutcome("failed"));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (!outcome) {
      return (
        <main class="splash">
          <Spinner />
        </main>
      );
    }
    // Only a reload helps: a browser remembers a failed import, and a new release renames files.
    return (
      <main class="splash">
        <p role="alert">{t("web-offline-error")}</p>
        <Button kind="primary" icon="again" onPress={() => location.reload()}>
          {t("web-retry")}
        </Button>
      </main>
    );
  };
}
