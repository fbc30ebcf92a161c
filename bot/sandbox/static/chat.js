// One chat on the page, and what happens when its reader writes, taps or follows a link.

import { Composer } from "./composer.js";
import { fill, h, redraw } from "./dom.js";
import { withSuits } from "./entities.js";
import { Header } from "./header.js";
import { drawMessage } from "./message.js";
import { people, person } from "./people.js";
import { request } from "./socket.js";
import { language, t } from "./texts.js";

const TOAST_MS = 4000;

export class ChatView {
  /** A deep link that waits for Start to be pressed. */
  invitation = null;
  #open;
  #slots = new Map();
  #toastTimer;
  #intro = h("div.intro");
  #list = h("div.messages", { role: "log" });
  #scroller = h("div.scroller", {}, this.#list, this.#intro);
  #overlay = h("div.overlay", { "aria-live": "polite" });
  #header = new Header(this);
  #composer = new Composer(this);

  /** `open(chatId, invitation)` brings another chat to the front. */
  constructor(chat, open) {
    this.chat = chat;
    this.#open = open;
    this.element = h(
      "section.chat",
      { testid: `chat-${chat.private ? chat.title : "group"}`, "aria-label": chat.title },
      this.#header.element,
      h("div.chat-body", {}, this.#scroller, this.#overlay),
      this.#composer.element,
    );
  }

  get language() {
    return person(this.user).language;
  }

  draw() {
    const { chat } = this;
    if (!chat.members.includes(this.user)) this.user = chat.members[0];
    if (chat.botStatus === "member") this.invitation = null;
    this.#header.draw();
    this.#composer.draw();
    const fresh = chat.private && chat.botStatus === "left";
    redraw(this.#intro, [fresh, chat.description, language], () => fresh && this.#introduction());
    this.#drawMessages();
  }

  setUser(user) {
    this.user = user;
    this.draw();
  }

  replyTo(message) {
    this.#composer.replyTo(message);
  }

  async act(action, fields) {
    const reply = await request(action, { user: this.user, chat: this.chat.id, ...fields });
    if (reply.refused) this.#toast(t("sandbox-refused"));
    return reply;
  }

  async say(text, parent) {
    this.#scroller.scrollTop = 0;
    return !(await this.act("say", { text, reply_to: parent?.id })).refused;
  }

  /** In a group, Telegram's apps address a clicked command to its bot. */
  command(text) {
    const bare = this.chat.private || text.includes("@");
    this.#composer.send(bare ? text : `${text}@${people.bot.username}`);
  }

  start() {
    if (this.invitation) this.act("open_link", { url: this.invitation, start: true });
    else this.say("/start");
  }

  async link(url, user = this.user) {
    const own = new RegExp(`^(https?://)?(t|telegram)\\.me/${people.bot.username}\\b`, "i");
    if (own.test(url)) {
      const reply = await this.act("open_link", { url, user });
      if (!reply.refused) this.#open(reply.chat, reply.needsStart ? url : null, user);
    } else if (/^https?:\/\//i.test(url)) {
      window.open(url, "_blank", "noopener");
    } else {
      this.#toast(t("sandbox-telegram-only"));
    }
  }

  async press({ kind, value }, message) {
    if (kind === "callback_data") return this.#tap(value, message);
    if (kind === "url") return this.link(value);
    if (kind === "web_app") return this.link(value.url);
    if (kind !== "copy_text") return this.#toast(t("sandbox-telegram-only"));
    const copied = await navigator.clipboard.writeText(value.text).catch(() => false);
    this.#toast(t(copied === false ? "sandbox-refused" : "sandbox-copied"));
  }

  async #tap(data, message) {
    // The answer is for whoever tapped, even if the reader has become someone else since.
    const { user } = this;
    const answer = await this.act("tap", { message: message.id, data });
    if (answer.unanswered) this.#toast(t("sandbox-unanswered"));
    else if (answer.text && answer.show_alert) this.#alert(answer.text);
    else if (answer.text) this.#toast(answer.text);
    if (answer.url) await this.link(answer.url, user);
  }

  #toast(text) {
    clearTimeout(this.#toastTimer);
    fill(this.#overlay, h("p.toast", { testid: "toast" }, withSuits(text)));
    this.#toastTimer = setTimeout(() => fill(this.#overlay), TOAST_MS);
  }

  #alert(text) {
    clearTimeout(this.#toastTimer);
    const onclick = () => fill(this.#overlay);
    const ok = h("button", { testid: "alert-ok", onclick }, t("sandbox-ok"));
    const attributes = { role: "alertdialog", "aria-label": text, testid: "alert" };
    const alert = h("div.alert", attributes, h("p", {}, withSuits(text)), ok);
    fill(this.#overlay, h("div.backdrop", {}, alert));
    ok.focus();
  }

  #introduction() {
    const { description, title } = this.chat;
    return h(
      "div",
      { testid: "intro" },
      h("img", { src: "static/logo.svg", alt: "" }),
      description && [h("h3", {}, t("sandbox-about")), h("p", {}, description)],
      h("p.hint", {}, t("sandbox-not-started", title)),
    );
  }

  #drawMessages() {
    const shown = new Set(this.chat.messages.map(({ id }) => id));
    for (const [id, slot] of this.#slots) {
      if (shown.has(id)) continue;
      slot.remove();
      this.#slots.delete(id);
    }
    for (const message of this.chat.messages) {
      if (!this.#slots.has(message.id))
        this.#slots.set(message.id, this.#list.appendChild(h("div")));
      const slot = this.#slots.get(message.id);
      slot.hidden = ![null, this.user].includes(message.onlyFor);
      const inputs = [message, slot.hidden, message.sender === this.user, this.language, language];
      redraw(slot, inputs, () => !slot.hidden && drawMessage(message, this));
    }
  }
}
