import { backUrl, clothUrl, emblemUrl, faceUrl } from "../../art/images";
import { ASPECT, type Box } from "./geometry";
import type { Piece } from "./pieces";
import type { Decor, Painter } from "./renderer";

/** Zones from the bottom up, so that a hand lies over the cloth's cards. */
const LEVELS: Record<string, number> = { stock: 0, discard: 0, bout: 200, hand: 300 };

function make<Tag extends "div" | "img">(tag: Tag, name: string, parent: HTMLElement) {
  const element = document.createElement(tag);
  element.className = name;
  if (element instanceof HTMLImageElement) element.alt = "";
  return parent.appendChild(element);
}

function put(element: HTMLElement, { x, y, width, height }: Box) {
  Object.assign(element.style, {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** Returns a function that does its work only when its argument is new. */
function whenNew(work: (value: string) => void) {
  let last: string | undefined;
  return (value: string) => {
    if (value !== last) work(value);
    last = value;
  };
}

function makeCard(root: HTMLElement) {
  const element = make("div", "felt-card", root);
  const [face, back] = [make("img", "felt-face", element), make("img", "felt-back", element)];
  return {
    element,
    face: whenNew((url) => (url ? face.setAttribute("src", url) : face.removeAttribute("src"))),
    back: whenNew((url) => back.setAttribute("src", url)),
    kind: whenNew((names) => element.setAttribute("class", names)),
    width: whenNew((width) => element.style.setProperty("--width", width)),
  };
}

/** The 2D table: an element for each card, moved by transforms. */
export function flatPainter(host: HTMLElement): Painter {
  const root = make("div", "felt-flat", host);
  const rail = make("div", "felt-rail", root);
  const cloth = make("div", "felt-cloth", root);
  const emblem = make("img", "felt-emblem", root);
  const weave = whenNew((url) => cloth.style.setProperty("--weave", `url("${url}")`));
  const stitch = whenNew((url) => emblem.setAttribute("src", url));
  const cards = new Map<Piece, ReturnType<typeof makeCard>>();

  function paintCard(piece: Piece, { look, language }: Decor) {
    const card = cards.get(piece) ?? makeCard(root);
    cards.set(piece, card);
    const { pose, slot } = piece;
    // Laid out at its final size and scaled on the way there, so that it is sharp at rest.
    const width = Math.round(slot.pose.width);
    const scale = (pose.width / slot.pose.width) * (1 + piece.arc * 0.1);
    const turn = Math.abs(Math.cos(pose.flip * Math.PI));
    const piled = slot.pose.stand === 0 && slot.pose.flip === 1 && slot.pose.layer > 1;
    card.width(`${width}px`);
    card.face(piece.face ? faceUrl(piece.face, look, language) : "");
    card.back(backUrl(look.back));
    const side = pose.flip < 0.5 && piece.face ? "up" : "down";
    const moving = piece.move !== null || piece.airborne;
    const states = [side, slot.mark, piled && "piled", moving && "moving"].filter(Boolean);
    card.kind(`felt-card is-${states.join(" is-")}`);
    const [x, y] = [pose.x - width / 2, pose.y - (width * ASPECT) / 2];
    const { style } = card.element;
    style.transform = `translate(${x}px,${y}px) rotate(${pose.angle}deg) scale(${scale * turn},${scale})`;
    const waiting = piece.move?.flight && !piece.airborne;
    const level = piece.airborne ? 400 : waiting && !pose.stand ? 0 : (LEVELS[slot.zone] ?? 100);
    style.zIndex = String(level + Math.round(pose.layer));
  }

  return {
    paint(pieces, decor) {
      const { plan } = decor;
      const side = Math.min(plan.bout.height, plan.bout.width, 190 * plan.unit) * 0.86;
      put(rail, plan.cloth);
      put(cloth, plan.cloth);
      put(emblem, { x: plan.cloth.x, y: plan.bout.y, width: side, height: side });
      weave(clothUrl(decor.look.cloth, decor.dark));
      stitch(emblemUrl(decor.trump));
      for (const [piece, card] of cards) {
        if (pieces.includes(piece)) continue;
        card.element.remove();
        cards.delete(piece);
      }
      for (const piece of pieces) paintCard(piece, decor);
    },
    dispose: () => root.remove(),
  };
}
