import { BACKS } from "./backs";
import type { Alphabet, Card, Suit } from "./cards";
import { clothTile, emblem } from "./cloths";
import { type FaceLook, faceBody, faceIndices } from "./faces";
import type { Look } from "./look";
import { dataUrl, picture } from "./svg";

const drawn = new Map<string, string>();

function once(key: string, draw: () => string) {
  const url = drawn.get(key) ?? dataUrl(draw());
  drawn.set(key, url);
  return url;
}

export const faceUrl = (card: Card, look: FaceLook, alphabet: Alphabet) =>
  once(`${card} ${look.face} ${look.fourColour} ${alphabet}`, () =>
    picture(faceBody(card, look) + faceIndices(card, look, alphabet)),
  );

export const backUrl = (back: Look["back"]) => once(`back ${back}`, () => picture(BACKS[back]()));

export const clothUrl = (cloth: Look["cloth"], dark: boolean) =>
  once(`cloth ${cloth} ${dark}`, () => clothTile(cloth, dark));

export const emblemUrl = (suit: Suit) => once(`emblem ${suit}`, () => emblem(suit));
