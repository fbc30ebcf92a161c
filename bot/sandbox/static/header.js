// The head of a chat: its name, and a menu of what can be done to the bot there.

import { fill, h, icon, menu, menuItem, redraw } from "./dom.js";
import { chatAvatar, person } from "./people.js";
import { language, languages, t } from "./texts.js";

export class Header {
  #view;
  #name = h("div.chat-name");
  #menu = menu("chat-menu");
  element = h("header.chat-header", {}, this.#name, this.#menu.element);

  constructor(view) {
    this.#view = view;
    fill(this.#menu.button, icon("more")).classList.add("round");
  }

  draw() {
    const { chat } = this.#view;
    const client = chat.private && person(chat.id).language;
    const about = chat.private
      ? t("sandbox-private")
      : chat.members.map((id) => person(id).name).join(", ");
    const title = h("h2", {}, h("bdi", {}, chat.title), client && h("small", {}, client));
    const draw = () => [chatAvatar(chat), h("div", {}, title, h("p", {}, about))];
    redraw(this.#name, [chat.title, about, client], draw);
    this.#menu.button.ariaLabel = this.#menu.button.title = t("sandbox-chat-menu");
    redraw(this.#menu.items, [chat.botStatus, client, language], () =>
      chat.private ? this.#privateItems(chat, client) : this.#groupItems(chat),
    );
  }

  #privateItems(chat, client) {
    const choice = (code) => {
      const onclick = () => this.#view.act("set_language", { language: code });
      const attributes = { testid: `client-${code}`, checked: code === client };
      return menuItem(t(`sandbox-language-${code}`), onclick, attributes);
    };
    return [
      h("h3", {}, t("sandbox-client-language")),
      languages.map(choice),
      chat.botStatus === "member" && [h("hr"), this.#actionItem("block")],
    ];
  }

  #groupItems({ botStatus }) {
    if (botStatus === "left" || botStatus === "kicked") return this.#actionItem("add");
    const mute = botStatus === "restricted" ? "unmute" : "mute";
    const rights = botStatus === "administrator" ? "demote" : "promote";
    return [rights, mute, "remove"].map((action) => this.#actionItem(action));
  }

  #actionItem(action) {
    return menuItem(t(`sandbox-${action}`), () => this.#view.act(action), {
      testid: `${action}-bot`,
    });
  }
}
