import type { Card, Language } from "./cards";
import type { Look } from "./look";

/** Each preview is as wide as its parent (a card is 5:7, a cloth 7:5) and hidden from readers. */
export function CardFace(props: { card: Card; look: Look; language: Language }) {
  return <span aria-hidden="true">{props.card}</span>;
}

export function CardBack(props: { back: Look["back"] }) {
  return <span aria-hidden="true">{props.back}</span>;
}

export function Cloth(props: { cloth: Look["cloth"]; dark: boolean }) {
  return <span aria-hidden="true">{props.cloth}</span>;
}
