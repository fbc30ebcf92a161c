"""A tiny bot that uses everything the chat page has to show."""

import html
import time

import aiohttp


def key(text, data, style=None):
    return {"text": text, "callback_data": data, "style": style}


HAND = [
    [key(card, card) for card in ("6♠️", "6♥️", "8♦️", "10♣️", "K♥️")],
    [
        key("A label far too long for half of a row", "alert", "success"),
        key("Take", "take", "danger"),
    ],
    [{"text": "Wait", "disabled": {}}],
]


class ToyBot:
    def __init__(self, telegram, base_url):
        self.api = f"{base_url}/bot{telegram.token}"
        self.link = f"https://t.me/{telegram.bot_username}"

    async def run(self):
        async with aiohttp.ClientSession() as self.session:
            for language, text in (("", "Show my hand"), ("ru", "Мои карты")):
                commands = [{"command": "hand", "description": text}]
                await self.call("setMyCommands", commands=commands, language_code=language)
            await self.call("setMyDescription", description="Deals cards.")
            offset = 0
            while True:
                for update in await self.call("getUpdates", offset=offset, timeout=30):
                    offset = update["update_id"] + 1
                    if "message" in update:
                        await self.on_message(update["message"])
                    elif "callback_query" in update:
                        await self.on_tap(update["callback_query"])

    async def call(self, method, **params):
        async with self.session.post(f"{self.api}/{method}", json=params) as response:
            return (await response.json()).get("result")

    async def on_message(self, message):
        rows = []
        if any(member["is_bot"] for member in message.get("new_chat_members", [])):
            text = "<b>Hello!</b> Send /hand for cards."
            rows = [
                [key("Join", "join", "primary"), {"text": "Open", "url": self.link + "?start=u"}]
            ]
        elif message.get("text", "").startswith("/hand"):
            deadline = f'<tg-time unix="{int(time.time()) + 50}" format="r">soon</tg-time>'
            text = (
                f"🃏 <b>Your <i>move</i></b>, {deadline}\n<blockquote>Trump ♥️</blockquote>\nPick."
            )
            rows = HAND
        elif "text" in message:
            kind = "reply" if "reply_to_message" in message else "text"
            text = html.escape(f"{kind} from {message['from']['first_name']}: {message['text']}")
        else:
            return
        await self.call(
            "sendMessage",
            chat_id=message["chat"]["id"],
            text=text,
            parse_mode="HTML",
            reply_markup={"inline_keyboard": rows},
        )

    async def on_tap(self, tap):
        if tap["data"] == "take":
            where = {"chat_id": tap["message"]["chat"]["id"]}
            where["message_id"] = tap["message"]["message_id"]
            await self.call("editMessageText", text="Taken.", **where)
        answer = {
            "join": {"url": self.link + "?start=seat"},
            "alert": {"text": "Think again", "show_alert": True},
            "take": {},
        }.get(tap["data"], {"text": f"{tap['from']['first_name']} played {tap['data']}"})
        await self.call("answerCallbackQuery", callback_query_id=tap["id"], **answer)
