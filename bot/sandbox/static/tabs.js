// On a phone one chat shows at a time. Its tab counts new messages, and has a dot for edits.

import { h, redraw } from "./dom.js";
import { chatAvatar, people } from "./people.js";
import { t } from "./texts.js";

const phone = matchMedia("(max-width: 719px)");

export class Tabs {
  #element;
  #select;
  /** For each chat, how often each message had been edited when the chat was last seen. */
  #seen = new Map();

  constructor(element, select) {
    this.#element = element;
    this.#select = select;
  }

  draw(chats, current) {
    for (const chat of chats) {
      if (chat.id === current || !phone.matches || !this.#seen.has(chat.id)) {
        this.#seen.set(chat.id, new Map(chat.messages.map(({ id, edits }) => [id, edits])));
      }
    }
    const tabs = chats.map((chat) => ({
      id: chat.id,
      private: chat.private,
      label: chat.private ? chat.title : t("sandbox-group"),
      current: chat.id === current,
      mark: this.#mark(chat),
    }));
    this.#element.ariaLabel = t("sandbox-chats");
    redraw(this.#element, tabs, () => tabs.map((tab) => this.#tab(tab)));
  }

  #mark(chat) {
    const seen = this.#seen.get(chat.id);
    const fromBot = chat.messages.filter(({ sender }) => sender === people.bot.id);
    const unread = fromBot.filter(({ id }) => !seen.has(id)).length;
    if (unread) return String(unread);
    return fromBot.some(({ id, edits }) => seen.get(id) !== edits) ? "" : null;
  }

  #tab(tab) {
    return h(
      "button.tab",
      {
        testid: `tab-${tab.private ? tab.label : "group"}`,
        "aria-current": String(tab.current),
        onclick: () => this.#select(tab.id),
      },
      chatAvatar(tab),
      h("bdi", {}, tab.label),
      tab.mark !== null && h("span.unread", { testid: "unread" }, tab.mark),
    );
  }
}
