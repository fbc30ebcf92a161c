// A message's text with its formatting. Offsets are UTF-16 units, as JavaScript's are.

import { h } from "./dom.js";

const ELEMENTS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** Sets the suit signs apart, so that the style sheet can keep them legible. */
export function withSuits(text) {
  const parts = text.split(/([♠♥♦♣]\uFE0F)/);
  return parts.map((part, index) => (index % 2 ? h("span.suit", {}, part) : part));
}

/** `view` has a `language` and is told of clicks: `command(text)` and `link(url)`. */
export function formatted({ text, entities }, view) {
  let next = 0;
  // Entities come sorted with the outer one first, so each takes those that start inside it.
  const span = (start, end) => {
    const nodes = [];
    while (next < entities.length && entities[next].offset < end) {
      const entity = entities[next++];
      const from = Math.max(entity.offset, start);
      const to = Math.max(Math.min(entity.offset + entity.length, end), from);
      nodes.push(withSuits(text.slice(start, from)));
      nodes.push(wrap(entity, span(from, to), text.slice(from, to), view));
      // A block ends its line by itself.
      start = to + (/blockquote|pre/.test(entity.type) && text[to] === "\n" ? 1 : 0);
    }
    return [...nodes, withSuits(text.slice(start, end))];
  };
  return span(0, text.length);
}

function wrap(entity, children, text, view) {
  const link = (testid, follow) => {
    const onclick = (event) => {
      event.preventDefault();
      follow();
    };
    return h("a", { href: "#", title: entity.url, testid, onclick }, children);
  };
  const toggles = { tabindex: 0, onclick: (event) => event.currentTarget.classList.toggle("open") };
  switch (entity.type) {
    case "bot_command":
      return link("command-link", () => view.command(text));
    case "text_link":
      return link("link", () => view.link(entity.url));
    case "spoiler":
      return h("span.spoiler", toggles, children);
    case "expandable_blockquote":
      return h("blockquote.expandable", toggles, h("div", {}, children));
    case "date_time":
      return entity.date_time_format ? time(entity, view.language) : children;
    default:
      return h(ELEMENTS[entity.type] ?? "span", {}, children);
  }
}

function time({ unix_time: unix, date_time_format: format }, lang) {
  if (format === "r") return drawRelativeTime(h("time", { "data-unix": unix, lang, testid: "time" }));
  const options = {
    ...(format.includes("w") && { weekday: "long" }),
    ...(format.includes("d") && { day: "2-digit", month: "2-digit", year: "2-digit" }),
    ...(format.includes("D") && { day: "numeric", month: "long", year: "numeric" }),
    ...(/t/i.test(format) && { hour: "numeric", minute: "2-digit" }),
    ...(format.includes("T") && { second: "2-digit" }),
  };
  return h("time", { testid: "time" }, new Date(unix * 1000).toLocaleString(lang, options));
}

function drawRelativeTime(element) {
  const seconds = Math.round(element.dataset.unix - Date.now() / 1000);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  const format = new Intl.RelativeTimeFormat(element.lang || undefined);
  element.textContent = format.format(Math.trunc(seconds / size), unit);
  return element;
}

setInterval(() => document.querySelectorAll("time[data-unix]").forEach(drawRelativeTime), 1000);
