// Who is who: names, colours and avatars.

import { h, icon } from "./dom.js";

const COLORS = 6;

export const people = { bot: null, users: [] };

export function person(id) {
  return people.users.find((user) => user.id === id) ?? people.bot;
}

export function color(id) {
  return id === people.bot.id ? "bot" : people.users.indexOf(person(id)) % COLORS;
}

export function avatar(id) {
  if (id === people.bot.id) return h("img.avatar", { src: "static/logo.svg", alt: "" });
  const attributes = { "data-color": color(id), "aria-hidden": "true" };
  return h("span.avatar", attributes, [...person(id).name][0]);
}

export function chatAvatar(chat) {
  return chat.private ? avatar(chat.id) : h("span.avatar", { "data-color": "bot" }, icon("group"));
}
