// Drop-down menus.

import { h, icon } from "./dom.js";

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
