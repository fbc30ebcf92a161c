// One message: its bubble and its buttons.

import { h, icon, iconButton } from "./dom.js";
import { formatted, withSuits } from "./entities.js";
import { avatar, color, people, person } from "./people.js";
import { language, t } from "./texts.js";

/** `view` is the chat that shows it, as one of its members sees it. */
export function drawMessage(message, view) {
  if (message.service) return h("p.service", { testid: "service" }, serviceText(message.service));
  const own = message.sender === view.user;
  const named = !own && !view.chat.private;
  const fromBot = message.sender === people.bot.id;
  const bubble = h(
    "div.bubble",
    {},
    named && senderName(message.sender, fromBot && h("small", {}, t("sandbox-bot"))),
    message.onlyFor && h("div.only-you", { testid: "only-you" }, t("sandbox-only-you")),
    message.reply && quote(message.reply),
    message.file && file(message, view.chat),
    h("span.text", { testid: "text" }, formatted(message, view)),
    h("span.meta", {}, message.edits > 0 && `${t("sandbox-edited")} `, timeOfDay(message.date)),
  );
  const rows = message.keyboard.map((row) =>
    h("div.key-row", {}, ...row.map((button) => inlineButton(button, message, view))),
  );
  return h(
    own ? "article.message.own" : "article.message",
    { testid: fromBot ? "bot-message" : "user-message", "data-message-id": message.id },
    named && avatar(message.sender),
    h(rows.length ? "div.stack.with-keys" : "div.stack", {}, bubble, rows),
    iconButton("reply", t("sandbox-reply"), {
      testid: "reply",
      onclick: () => view.replyTo(message),
    }),
  );
}

export function quote({ sender, text }) {
  const attributes = { "data-color": color(sender), testid: "quote" };
  return h("div.quote", attributes, senderName(sender), h("span", {}, text));
}

function senderName(id, badge) {
  return h("div.sender", { "data-color": color(id) }, h("bdi", {}, person(id).name), badge);
}

function inlineButton(button, message, view) {
  const onclick = async ({ currentTarget: element }) => {
    element.setAttribute("aria-busy", "true");
    await view.press(button, message);
    element.removeAttribute("aria-busy");
  };
  return h(
    "button.key",
    {
      type: "button",
      testid: "button",
      title: button.text,
      "data-kind": button.kind,
      "data-style": button.style,
      disabled: button.kind === "disabled",
      onclick,
    },
    withSuits(button.text),
  );
}

function file({ id, file }, chat) {
  const address = file.kept ? `files/${chat.id}/${id}` : null;
  if (file.kind === "photo" && address) return h("img.photo", { src: address, alt: file.name });
  const link = { href: address, download: file.name, testid: "file" };
  return h("a.file", link, icon("file"), file.name);
}

function serviceText({ new_chat_members: joined, left_chat_member: left }) {
  if (joined) return t("sandbox-joined", person(joined[0].id).name);
  if (left) return t("sandbox-left", person(left.id).name);
  return t("sandbox-group-changed");
}

function timeOfDay(unix) {
  const options = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  return new Date(unix * 1000).toLocaleTimeString(language, options);
}
