import { type ComponentChildren, type RenderableProps, toChildArray } from "preact";
import { signed, t } from "../app/text";
import type { Paged } from "../net/api";
import type { RatingChangeInfo, Side } from "../net/api.gen";
import { Button, LinkButton } from "./Button";
import { Icon, type IconName } from "./Icon";
import { Await, type Loaded } from "./loading";
import { Panel } from "./Page";

const TINTS = ["#a5462f", "#2f6ba5", "#7a4ea3", "#1c747c", "#a43f6b", "#8a6217"];

export function Avatar({ name, computer }: { name: string; computer?: boolean }) {
  const letters = [...name];
  const hash = letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0);
  return (
    <span class="avatar" style={{ "--tint": TINTS[hash % TINTS.length] }} aria-hidden="true">
      {computer ? <Icon name="robot" /> : letters[0]?.toUpperCase()}
    </span>
  );
}

export function Emblem({ icon, tone = "" }: { icon: IconName; tone?: string }) {
  return (
    <span class={`avatar emblem ${tone}`}>
      <Icon name={icon} />
    </span>
  );
}

/** Red is round and Blue is square, so that colour is not needed to tell them apart. */
export function SideMark({ side }: { side: Side }) {
  return <span class="side-mark" data-side={side} role="img" aria-label={t(`side-${side}`)} />;
}

export function Epaulettes({ count, text }: { count: number; text: string }) {
  return (
    <p class="epaulettes" data-testid="epaulettes">
      {Array.from({ length: Math.min(count, 2) }, (_, at) => (
        <Icon key={at} name="epaulette" />
      ))}
      <span>{text}</span>
    </p>
  );
}

interface RowProps {
  lead?: ComponentChildren;
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** Makes the whole row a link. */
  to?: string;
  own?: boolean;
  id?: string;
  children?: ComponentChildren;
}

export function Row({ lead, title, detail, to, own, id, children }: RowProps) {
  const content = (
    <>
      {lead}
      <span class="row-text">
        <strong>{title}</strong>
        {detail && <small>{detail}</small>}
      </span>
      {children}
    </>
  );
  return (
    <li class={own ? "own" : ""} data-testid={id}>
      {to ? (
        <a class="row" href={`#${to}`}>
          {content}
          <Icon name="next" />
        </a>
      ) : (
        <div class="row">{content}</div>
      )}
    </li>
  );
}

export function Empty({ icon, text, children }: RenderableProps<{ icon: IconName; text: string }>) {
  return (
    <div class="empty" data-testid="empty">
      <Emblem icon={icon} />
      <p>{text}</p>
      {children && <div class="buttons">{children}</div>}
    </div>
  );
}

/** The way on from a screen that has nothing to show. */
export function PlayNow() {
  return (
    <LinkButton to="/play" kind="primary">
      {t("web-play-now")}
    </LinkButton>
  );
}

interface PagedProps<Item> {
  loaded: Loaded<Paged<Item>>;
  onPage: (page: number) => void;
  empty: ComponentChildren;
  children: (item: Item, at: number) => ComponentChildren;
}

export function PagedRows<Item>({ loaded, onPage, empty, children }: PagedProps<Item>) {
  const rows = (list: Paged<Item>) => (
    <>
      {!list.items.length && empty}
      <ul class="rows">{list.items.map(children)}</ul>
      <Pager list={list} onPage={onPage} />
    </>
  );
  return <Await loaded={loaded}>{rows}</Await>;
}

export function Pager({ list, onPage }: { list: Paged<unknown>; onPage: (page: number) => void }) {
  const { page, pages } = list;
  if (pages < 2) return null;
  const turnTo = (to: number) => ({ disabled: to < 0 || to === pages, onPress: () => onPage(to) });
  return (
    <div class="pager">
      <Button repeatable icon="back" label={t("web-previous")} {...turnTo(page - 1)} />
      <span>{t("web-page", { page: page + 1, pages })}</span>
      <Button repeatable icon="next" id="next-page" label={t("web-next")} {...turnTo(page + 1)} />
    </div>
  );
}

/** The first three get a medal, unless `plain`. */
export function Place({ place, plain }: { place: number; plain?: boolean }) {
  return <span class={plain ? "place" : `place place-${place}`}>{place}</span>;
}

export function RatingGain({ change }: { change: RatingChangeInfo }) {
  const gain = change.after - change.before;
  return <span class={`badge ${gain < 0 ? "bad" : "good"}`}>{signed(gain)}</span>;
}

/** A titled list, which is left out while it has no rows. */
export function ListPanel({ title, children }: { title: string; children: ComponentChildren }) {
  if (!toChildArray(children).length) return null;
  return (
    <Panel title={title}>
      <ul class="rows">{children}</ul>
    </Panel>
  );
}
