import { backUrl, clothUrl, emblemUrl, faceUrl } from "../../art/images";
import type { Appearance, Renderer } from "./animator";
import { ASPECT, type Box } from "./geometry";
import type { Sprite } from "./sprites";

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
export function createRenderer2d(host: HTMLElement): Renderer {
  const root = make("div", "felt-2d", host);
  const rail = make("div", "felt-rail", root);
  const cloth = make("div", "felt-cloth", root);
  const emblem = make("img", "felt-emblem", root);
  const setCloth = whenNew((url) => cloth.style.setProperty("--cloth", `url("${url}")`));
  const setEmblem = whenNew((url) => emblem.setAttribute("src", url));
  const cards = new Map<Sprite, ReturnType<typeof makeCard>>();

  function paintCard(sprite: Sprite, { look, alphabet }: Appearance) {
    const card = cards.get(sprite) ?? makeCard(root);
    cards.set(sprite, card);
    const { pose, slot } = sprite;
    // Laid out at its final size and scaled on the way there, so that it is sharp at rest.
    const width = Math.round(slot.pose.width);
    const scale = (pose.width / slot.pose.width) * (1 + sprite.arc * 0.1);
    const turn = Math.abs(Math.cos(pose.flip * Math.PI));
    const piled = slot.pose.stand === 0 && slot.pose.flip === 1 && slot.pose.layer > 1;
    card.width(`${width}px`);
    card.face(sprite.face ? faceUrl(sprite.face, look, alphabet) : "");
    card.back(backUrl(look.back));
    const side = pose.flip < 0.5 && sprite.face ? "up" : "down";
    const moving = sprite.move !== null || sprite.airborne;
    const states = [side, slot.mark, piled && "piled", moving && "moving"].filter(Boolean);
    card.kind(`felt-card is-${states.join(" is-")}`);
    const [x, y] = [pose.x - width / 2, pose.y - (width * ASPECT) / 2];
    const { style } = card.element;
    style.transform = `translate(${x}px,${y}px) rotate(${pose.angle}deg) scale(${scale * turn},${scale})`;
    const waiting = sprite.move?.flight && !sprite.airborne;
    const level = sprite.airborne ? 400 : waiting && !pose.stand ? 0 : (LEVELS[slot.zone] ?? 100);
    style.zIndex = String(level + Math.round(pose.layer));
  }

  return {
    paint(sprites, appearance) {
      const { layout } = appearance;
      const side = Math.min(layout.bout.height, layout.bout.width, 190 * layout.unit) * 0.86;
      put(rail, layout.cloth);
      put(cloth, layout.cloth);
      put(emblem, { x: layout.cloth.x, y: layout.bout.y, width: side, height: side });
      setCloth(clothUrl(appearance.look.cloth, appearance.dark));
      setEmblem(emblemUrl(appearance.trump));
      for (const [sprite, card] of cards) {
        if (sprites.includes(sprite)) continue;
        card.element.remove();
        cards.delete(sprite);
      }
      for (const sprite of sprites) paintCard(sprite, appearance);
    },
    dispose: () => root.remove(),
  };
}
