// The foot of a chat: who is writing, the command menu and the text field, or else Start.

import { fill, h, icon, iconButton, menu, menuItem, redraw } from "./dom.js";
import { quote } from "./message.js";
import { avatar, color, person } from "./people.js";
import { language, t } from "./texts.js";

export class Composer {
  #view;
  #parent = null;
  #writers = h("div.writers", { role: "group" });
  #replying = h("div.replying");
  #startBar = h("div.start-bar");
  #commands = menu("commands");
  #input = h("input", { testid: "input", maxlength: 4096, autocomplete: "off" });
  #send = h("button.round.send", { testid: "send" }, icon("send"));
  #form = h("form", {}, this.#commands.element, this.#input, this.#send);
  element = h("footer.composer", {}, this.#writers, this.#replying, this.#form, this.#startBar);

  constructor(view) {
    this.#view = view;
    fill(this.#commands.button, icon("menu")).classList.add("round");
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
  }

  draw() {
    const { chat, user } = this.#view;
    const stopped = chat.private && chat.botStatus !== "member";
    this.#form.hidden = stopped;
    const placeholder = chat.private ? "sandbox-placeholder" : "sandbox-placeholder-as";
    this.#input.placeholder = t(placeholder, person(user).name);
    this.#input.ariaLabel = this.#input.placeholder;
    this.#send.ariaLabel = t("sandbox-send");
    this.#commands.button.ariaLabel = this.#commands.button.title = t("sandbox-commands");
    const commands = chat.menus[user] ?? [];
    redraw(this.#commands.items, [commands, language], () => this.#commandItems(commands));
    redraw(this.#writers, [chat.members, user, language], () => this.#writerChips());
    const invited = Boolean(this.#view.invitation);
    const inputs = [chat.botStatus, invited, language];
    redraw(this.#startBar, inputs, () => stopped && this.#startButton(invited));
  }

  replyTo(message) {
    this.#parent = message;
    const cancel = iconButton("close", t("sandbox-cancel-reply"), {
      testid: "cancel-reply",
      onclick: () => this.replyTo(null),
    });
    fill(this.#replying, message && [quote(message), cancel]);
    if (message) this.#input.focus();
  }

  async send(text) {
    const parent = this.#parent;
    this.replyTo(null);
    return this.#view.say(text, parent);
  }

  async #submit() {
    const text = this.#input.value.trim();
    if (!text) return;
    this.#input.value = "";
    if (!(await this.send(text))) this.#input.value ||= text;
  }

  #commandItems(commands) {
    if (!commands.length) return h("p.menu-note", {}, t("sandbox-no-commands"));
    return commands.map(([command, description]) =>
      menuItem([h("b", {}, `/${command}`), description], () => this.#view.command(`/${command}`), {
        testid: `command-${command}`,
      }),
    );
  }

  #writerChips() {
    if (this.#view.chat.private) return null;
    const chip = (id) =>
      h(
        "button.writer",
        {
          testid: `as-${person(id).name}`,
          title: person(id).name,
          "data-color": color(id),
          "aria-pressed": String(id === this.#view.user),
          onclick: () => this.#view.setUser(id),
        },
        avatar(id),
        h("bdi", {}, person(id).name),
      );
    return [h("span", {}, t("sandbox-writing-as")), this.#view.chat.members.map(chip)];
  }

  #startButton(invited) {
    const view = this.#view;
    if (view.chat.botStatus === "kicked" && !invited) {
      const onclick = () => view.act("unblock");
      return h("button", { testid: "unblock", onclick }, t("sandbox-unblock"));
    }
    const attributes = { testid: "start", "data-invited": invited, onclick: () => view.start() };
    return h("button", attributes, t("sandbox-start"));
  }
}
