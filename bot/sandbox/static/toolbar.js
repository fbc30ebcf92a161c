// The bar above the chats: more players, faults, language and theme.

import { fill, h, icon, iconButton, menu, menuItem, redraw } from "./dom.js";
import { request } from "./socket.js";
import { language, languages, setLanguage, t } from "./texts.js";

const root = document.documentElement;
root.dataset.theme = localStorage.getItem("sandbox-theme") ?? "";

export class Toolbar {
  #before = h("div.contents");
  #faults = menu("faults");
  #after = h("div.contents");
  #handlers;

  constructor(element, handlers) {
    this.#handlers = handlers;
    this.#faults.button.classList.add("tool");
    fill(element, this.#before, this.#faults.element, this.#after);
  }

  draw({ canAddUser, faults }) {
    redraw(this.#before, [canAddUser, language], () => [brand(), webTable(), this.#addUser(canAddUser)]);
    redraw(this.#after, language, () => [this.#languages(), themeSwitch()]);
    const { button, items } = this.#faults;
    button.ariaLabel = t("sandbox-faults");
    const switches = [faults.armed, faults.random, faults.limits, ...Object.values(faults.ephemeral)];
    button.classList.toggle("armed", switches.includes(true));
    redraw(button, language, () => [icon("bolt"), h("span", {}, t("sandbox-faults"))]);
    redraw(items, [faults, language], () => faultItems(faults));
  }

  #addUser(possible) {
    const label = t("sandbox-add-user");
    const onclick = this.#handlers.onAddUser;
    const attributes = { testid: "add-user", "aria-label": label, disabled: !possible, onclick };
    return h("button.tool", attributes, icon("person"), h("span", {}, label));
  }

  #languages() {
    const choice = (code) => {
      const onclick = () => {
        setLanguage(code);
        this.#handlers.onLanguage();
      };
      const pressed = String(code === language);
      const title = t(`sandbox-language-${code}`);
      return h("button", { testid: `page-${code}`, title, "aria-pressed": pressed, onclick }, code);
    };
    const attributes = { role: "group", "aria-label": t("sandbox-page-language") };
    return h("div.switch", attributes, languages.map(choice));
  }
}

function brand() {
  return h(
    "div.brand",
    {},
    h("img", { src: "static/logo.svg", alt: "" }),
    h("h1", {}, t("sandbox-title")),
    h("p", {}, t("sandbox-tagline")),
  );
}

function webTable() {
  const label = t("sandbox-web-table");
  const attributes = { testid: "web-table", "aria-label": label, href: "/", target: "_blank" };
  return h("a.tool", attributes, icon("cards"), h("span", {}, label));
}

function themeSwitch() {
  const onclick = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    localStorage.setItem("sandbox-theme", root.dataset.theme);
  };
  return iconButton("theme", t("sandbox-theme"), { testid: "theme", onclick });
}

function faultItems({ random, limits, ephemeral, refused }) {
  const item = (fault, { prefix, checked } = {}) =>
    menuItem([prefix, t(`sandbox-fault-${fault.replace("_", "-")}`)], () => request("fault", { fault }), {
      testid: `fault-${fault}`,
      checked,
    });
  const failure = ({ status, method, description }) => {
    const call = h("b", {}, `${status || "—"} ${method} `);
    return h("p.menu-note", { testid: "failed-call" }, call, description);
  };
  return [
    h("h3", {}, t("sandbox-faults-next")),
    ["429", "500", "502"].map((status) => item(status, { prefix: h("b", {}, status) })),
    h("p.menu-note", {}, t("sandbox-faults-403")),
    h("hr"),
    h("h3", {}, t("sandbox-faults-lasting")),
    item("random", { checked: random }),
    item("limits", { checked: limits }),
    h("hr"),
    h("h3", {}, t("sandbox-faults-ephemeral")),
    item("vanish"),
    Object.entries(ephemeral).map(([name, checked]) => item(name, { checked })),
    h("hr"),
    item("clear"),
    refused.length > 0 && [h("hr"), h("h3", {}, t("sandbox-faults-refused")), refused.map(failure)],
  ];
}
