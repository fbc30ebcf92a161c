// Elements and menus. Strings always become text nodes, so nothing anyone writes is markup.

/** `h("button.primary", { onclick }, "Take")`. Attributes that are null or false are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else
      element.setAttribute(name === "testid" ? "data-testid" : name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

const drawnFrom = new WeakMap();

/** Redraws only when `inputs` differ from last time, so that focus and clicks in progress last. */
export function redraw(element, inputs, draw) {
  const signature = JSON.stringify(inputs);
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  fill(element, draw());
}

const ICONS = {
  bolt: "M13 3 5 13.5h6L10.5 21 19 10.5h-6z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  file: "M13 3H7v18h11V8zM13 3v5h5",
  group:
    "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM3 19a6 5 0 0 1 12 0M16 5.2a3 3 0 0 1 0 5.6M18 14.6c1.8.8 3 2.4 3 4.4",
  menu: "M5 7h14M5 12h14M5 17h14",
  more: "M12 5v1M12 11.5v1M12 18v1",
  cards: "M10 4h10v14H10zM7 7L3 8l3 13 8-2",
  person: "M10 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM3 20a7 5.5 0 0 1 14 0M19 8v6M16 11h6",
  reply: "M10 6 4 12l6 6M4 12h9a7 7 0 0 1 7 7",
  send: "M12 19V5M6 11l6-6 6 6",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
};

export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

export function iconButton(name, label, attributes) {
  const named = { type: "button", title: label, "aria-label": label };
  return h("button.round", { ...named, ...attributes }, icon(name));
}

/** A menu whose button and items are filled in later, so that redrawing does not close it. */
export function menu(testid) {
  const button = h("summary", { testid });
  const items = h("div.menu-items");
  return { button, items, element: h("details.menu", {}, button, items) };
}

/** An item with `checked`, true or false, is a switch. */
export function menuItem(label, onclick, { checked, ...attributes } = {}) {
  const pressed = checked === undefined ? null : String(checked);
  return h(
    "button.menu-item",
    { type: "button", "aria-pressed": pressed, onclick, ...attributes },
    h("span", {}, label),
    checked && icon("check"),
  );
}

function closeMenus(kept) {
  for (const open of document.querySelectorAll("details.menu[open]")) {
    if (open !== kept) open.open = false;
  }
}

document.addEventListener("click", ({ target }) => {
  closeMenus(target.closest(".menu-item") ? null : target.closest("details.menu"));
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());
