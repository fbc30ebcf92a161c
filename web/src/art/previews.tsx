/** Each preview is as wide as its parent (a card is 5:7, a cloth 7:5) and hidden from readers. */
import type { Card, Language } from "./cards";
import { backUrl, clothUrl, faceUrl } from "./images";
import type { Look } from "./look";

const CARD = { display: "block", width: "100%", aspectRatio: "5 / 7" };

export function CardFace(props: { card: Card; look: Look; language: Language }) {
  const url = faceUrl(props.card, props.look, props.language);
  return <img alt="" draggable={false} src={url} style={CARD} />;
}

export function CardBack(props: { back: Look["back"] }) {
  return <img alt="" draggable={false} src={backUrl(props.back)} style={CARD} />;
}

export function Cloth(props: { cloth: Look["cloth"]; dark: boolean }) {
  const background = `url("${clothUrl(props.cloth, props.dark)}") center / 140px`;
  return <span style={{ ...CARD, aspectRatio: "7 / 5", borderRadius: "8px", background }} />;
}
