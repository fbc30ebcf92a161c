import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { backTo, route } from "../app/route";
import { useBack } from "../app/telegram";
import { t } from "../app/text";
import { LinkButton } from "./Button";
import { Icon } from "./Icon";
import logo from "./logo.svg?no-inline";

const TABS = [
  { path: "", icon: "cards", label: "web-tab-play" },
  { path: "tournaments", icon: "cup", label: "web-tournaments" },
  { path: "leaders", icon: "podium", label: "web-tab-leaders" },
  { path: "profile", icon: "person", label: "web-profile" },
  { path: "settings", icon: "sliders", label: "web-settings" },
] as const;

/** Names the screen, and moves a screen reader to it as loading a page would. */
export function Title({ text }: { text: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const product = t("web-title");
    document.title = text === product ? text : `${text} · ${product}`;
  }, [text]);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}

export function BackArrow({ to }: { to: string }) {
  return <LinkButton back to={to} kind="quiet" icon="back" id="back" label={t("web-back")} />;
}

interface PageProps {
  /** Left out by a page that draws its own `Title`. */
  title?: string;
  back?: string;
  wide?: boolean;
  children: ComponentChildren;
}

export function Page({ title, back, wide, children }: PageProps) {
  const [screen] = route.value;
  const current =
    TABS.find(({ path }) => path === screen) ??
    TABS.find(({ path }) => `/${path}` === back) ??
    TABS[0];
  useBack(screen ? () => backTo(back ?? "/") : null);
  return (
    <div class="shell">
      <nav class="tabs" aria-label={t("web-sections")}>
        <span class="brand">
          <img src={logo} alt="" />
          {t("web-title")}
        </span>
        {TABS.map((tab) => (
          <a
            key={tab.path}
            href={`#/${tab.path}`}
            aria-current={tab === current && "page"}
            data-testid={`tab-${tab.path || "home"}`}
          >
            <Icon name={tab.icon} />
            <span>{t(tab.label)}</span>
          </a>
        ))}
      </nav>
      <main class={`page stack ${wide ? "wide" : ""}`}>
        {title && (
          <div class="page-head">
            {back && <BackArrow to={back} />}
            <Title text={title} />
          </div>
        )}
        {children}
      </main>
    </div>
  );
}

export function Panel({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <section class="panel stack">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
