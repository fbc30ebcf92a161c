export type { Card, Language, Suit } from "./cards";
export { CHOICES, DEFAULT_LOOK, type Look } from "./look";
export { CardBack, CardFace, Cloth } from "./previews";
