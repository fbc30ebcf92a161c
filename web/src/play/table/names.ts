/** Shortening names to fit their labels, so that what is left still tells the players apart. */

const ELLIPSIS = "…";

let ruler: CanvasRenderingContext2D | null = null;

export function textWidth(text: string, font: string): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return 0;
  ruler.font = font;
  return ruler.measureText(text).width;
}

/** Whether `label` could be read as `name` with parts left out. */
function couldBe(label: string, name: string): boolean {
  const parts = label.split(ELLIPSIS).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`, "iu").test(name);
}

/** Ways to shorten a name that fit, the most readable first. */
function cutsOf(name: string, fits: (label: string) => boolean): string[] {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  const part = (from: number, to?: number) => letters.slice(from, to).join("").trim();
  const downwards = letters.map((_, at) => at).reverse();
  const start = (ending: string, most: number) =>
    downwards
      .filter((end) => end > 0 && end <= most)
      .map((end) => part(0, end) + ELLIPSIS + ending)
      .find(fits);
  // The name's start, then as much as fits from a later letter on.
  const resumed = (from: number) =>
    downwards
      .filter((last) => last >= from)
      .map((last) => part(from, last + 1) + (last < letters.length - 1 ? ELLIPSIS : ""))
      .map((ending) => start(ending, from - 1))
      .find(Boolean);
  const words = downwards.filter((at) => letters[at - 1] === " ");
  // Guests and namesakes differ by the number at the end.
  const numbered = /\d\)?$/.test(name) ? words.slice(0, 1) : [];
  return [
    ...numbered.map(resumed),
    start("", letters.length),
    ...[...words, ...downwards.slice(2)].map(resumed),
  ].filter((cut) => cut !== undefined);
}

/** Each name within its room. One that no cut can tell from the others gets its seat's number. */
export function shortNames(
  seats: readonly { name: string; room: number }[],
  widthOf: (label: string) => number,
): string[] {
  return seats.map(({ name, room }, at) => {
    const fits = (label: string) => widthOf(label) <= room;
    if (fits(name)) return name;
    const isClear = (cut: string) => seats.every((seat, i) => i === at || !couldBe(cut, seat.name));
    return cutsOf(name, fits).find(isClear) ?? `${at + 1}. ${name}`;
  });
}
