// Puts the page together and keeps it in step with the sandbox.

import { ChatView } from "./chat.js";
import { people } from "./people.js";
import { connect, request } from "./socket.js";
import { Tabs } from "./tabs.js";
import { language, t } from "./texts.js";
import { Toolbar } from "./toolbar.js";

const columns = document.getElementById("chats");
const offline = document.getElementById("offline");
const tabs = new Tabs(document.getElementById("tabs"), open);
const toolbar = new Toolbar(document.getElementById("toolbar"), {
  onLanguage: draw,
  onAddUser: async () => open((await request("add_user")).chat),
});

const views = new Map();
let overview;
let current;

function receive(items) {
  for (const item of items) {
    if (item.type === "overview") overview = item;
    else if (views.has(item.id)) views.get(item.id).chat = item;
    else views.set(item.id, new ChatView(item, open));
  }
  Object.assign(people, { bot: overview.bot, users: overview.users });
  draw();
}

function draw() {
  document.documentElement.lang = language;
  document.title = t("sandbox-title");
  toolbar.draw(overview);
  if (!overview.chats.includes(current)) current = overview.chats[0];
  const shown = overview.chats.map((id) => views.get(id));
  shown.forEach((view, index) => {
    // Moving an element loses its scroll position, so those in place stay untouched.
    const there = columns.children[index] ?? null;
    if (there !== view.element) columns.insertBefore(view.element, there);
    view.element.classList.toggle("current", view.chat.id === current);
    view.draw();
  });
  while (columns.children.length > shown.length) columns.lastChild.remove();
  const chats = shown.map((view) => view.chat);
  tabs.draw(chats, current);
}

/** Brings a chat to the front, as `user` if given, with a link for its Start button if any. */
function open(id, invitation, user) {
  const view = views.get(id);
  if (!view) return;
  current = id;
  view.invitation = invitation ?? view.invitation;
  view.user = user ?? view.user;
  draw();
  view.element.scrollIntoView({ inline: "nearest", block: "nearest" });
}

connect({
  onViews: receive,
  onOnline(online) {
    offline.textContent = t("sandbox-offline");
    offline.hidden = online;
  },
});
