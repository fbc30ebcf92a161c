"""Sending, editing and deleting, as the real aiogram client sees them."""

import re

import aiohttp
import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.types import BufferedInputFile, InlineKeyboardMarkup, ReplyParameters


def keyboard(*rows):
    return InlineKeyboardMarkup(inline_keyboard=list(rows))


def button(text="Take", **fields):
    return {"text": text, **(fields or {"callback_data": "take"})}


def refused(description):
    return pytest.raises(TelegramBadRequest, match=re.escape(description))


async def test_a_sent_message_shows_its_text_and_buttons(telegram, bot, ann):
    markup = keyboard(
        [button(callback_data="t", style="danger"), button("6♠️", disabled={})],
        [button("Rules", url="https://example.org/rules")],
    )
    sent = await bot.send_message(
        ann.id, "<b>6 &lt; 7</b>", reply_markup=markup, disable_notification=True
    )
    shown = telegram.private_chat(ann).messages[-1]
    assert (shown.id, shown.text, shown.html) == (sent.message_id, "6 < 7", "<b>6 &lt; 7</b>")
    assert shown.from_bot and shown.silent
    assert [(b.data, b.url, b.style, b.disabled) for b in shown.buttons] == [
        ("t", None, "danger", False),
        (None, None, None, True),
        (None, "https://example.org/rules", None, False),
    ]
    assert sent.reply_markup.model_dump() == markup.model_dump()


async def test_entities_are_counted_in_utf16_after_trimming(bot, ann):
    sent = await bot.send_message(
        ann.id,
        '\n 🃏 <tg-time unix="1800000060" format="r">soon</tg-time> /hand\n'
        "<blockquote expandable><i>a</i> & b > c</blockquote> ",
    )
    assert sent.text == "🃏 soon /hand\na & b > c"
    assert [(e.type, e.extract_from(sent.text)) for e in sent.entities] == [
        ("date_time", "soon"),
        ("bot_command", "/hand"),
        ("expandable_blockquote", "a & b > c"),
        ("italic", "a"),
    ]


@pytest.mark.parametrize(
    ("text", "description"),
    [
        ("", "message text is empty"),
        (" <b> </b>", "text must be non-empty"),
        pytest.param("x" * 4097, "message is too long", id="long"),
        ("я<br>b", 'Unsupported start tag "br" at byte offset 2'),
        ("6 < 7", 'Unsupported start tag ""'),
        ("a <b", "Unclosed start tag"),
        ("<b>a", 'find end tag corresponding to start tag "b"'),
        ("<b><i>a</b></i>", 'expected "</i>", found "</b>"'),
        ("a</b>", "Unexpected end tag"),
        ("<span>a</span>", 'must have class "tg-spoiler"'),
        ('<tg-time unix="1" format="rt">a</tg-time>', "can't parse entities"),
    ],
)
async def test_a_bad_text_is_refused(bot, ann, text, description):
    with refused(description):
        await bot.send_message(ann.id, text)


async def test_the_length_limit_does_not_count_tags(bot, ann):
    assert len((await bot.send_message(ann.id, f"<b>{'я' * 4096}</b>")).text) == 4096


@pytest.mark.parametrize(
    ("rows", "description"),
    [
        ([[button(callback_data="я" * 33)]], "BUTTON_DATA_INVALID"),
        ([[button(callback_data="")]], "Text buttons are unallowed"),
        ([[{"text": "Bare"}]], "Text buttons are unallowed"),
        ([[button()] * 9], "reply markup is too long"),
        ([[button()]] * 101, "reply markup is too long"),
        ([[button(callback_data="a", style="purple")]], "style"),
        ([[button(callback_data="a", disabled={})]], "BUTTON_TYPE_INVALID"),
        ([[button(web_app={"url": "https://example.org"})]], "BUTTON_TYPE_INVALID"),
        ([[button(url="javascript:void(0)")]], "Wrong HTTP URL"),
    ],
)
async def test_a_bad_keyboard_is_refused(bot, group, rows, description):
    with refused(description):
        await bot.send_message(group.id, "Table", reply_markup=keyboard(*rows))


async def test_a_mini_app_button_needs_https(bot, ann):
    def opening(url):
        return keyboard([button(web_app={"url": url})])

    assert await bot.send_message(ann.id, "Play", reply_markup=opening("https://example.org"))
    with refused("Only HTTPS links"):
        await bot.send_message(ann.id, "Play", reply_markup=opening("http://example.org"))


async def test_the_bot_cannot_write_first_or_while_blocked(telegram, bot, bob):
    with pytest.raises(TelegramForbiddenError, match="can't initiate conversation"):
        await bot.send_message(bob.id, "Hi")
    telegram.say(bob, telegram.private_chat(bob), "hello")
    await bot.send_message(bob.id, "Hi")
    telegram.block_bot(bob)
    with pytest.raises(TelegramForbiddenError, match="blocked by the user"):
        await bot.send_message(bob.id, "Hi")
    telegram.unblock_bot(bob)
    await bot.send_message(bob.id, "Hi")
    assert [call.status for call in telegram.calls] == [403, 200, 403, 200]


async def test_history_keeps_every_version_even_of_a_deleted_message(bot, group):
    sent = await bot.send_message(group.id, "One", reply_markup=keyboard([button()]))
    shown = group.messages[-1]
    await sent.edit_text("Two")
    await sent.edit_reply_markup(reply_markup=keyboard([button("Pass")]))
    assert (shown.text, shown.edits) == ("Two", 2)
    await sent.delete()
    assert shown not in group.messages
    assert [(m.text, [b.text for b in m.buttons]) for m in group.history] == [
        ("One", ["Take"]),
        ("Two", []),
        ("Two", ["Pass"]),
    ]


async def test_an_edit_that_looks_the_same_is_refused(bot, ann):
    sent = await bot.send_message(ann.id, "<b>Hand</b>", reply_markup=keyboard([button()]))
    with refused("message is not modified"):
        await sent.edit_text("<strong>Hand</strong>\n", reply_markup=keyboard([button()]))


async def test_a_deleted_message_cannot_be_edited_deleted_or_replied_to(telegram, bot, group):
    sent = await bot.send_message(group.id, "Table")
    telegram.delete_message(group.messages[-1])
    with refused("message to edit not found"):
        await sent.edit_text("Again")
    with refused("message to delete not found"):
        await sent.delete()
    with refused("message to be replied not found"):
        await sent.reply("Re")
    optional = ReplyParameters(message_id=sent.message_id, allow_sending_without_reply=True)
    assert await bot.send_message(group.id, "Re", reply_parameters=optional)


async def test_after_two_days_a_message_can_be_edited_but_not_deleted(bot, ann, clock):
    sent = await bot.send_message(ann.id, "Hand")
    clock.time += 48 * 3600 + 1
    await sent.edit_text("Old hand")
    with refused("message can't be deleted"):
        await sent.delete()


async def test_only_an_admin_bot_deletes_what_others_wrote(telegram, bot, ann, group):
    said = telegram.say(ann, group, "/join")
    with refused("message can't be deleted"):
        await bot.delete_message(group.id, said.id)
    telegram.add_bot(group, ann, admin=True)
    assert await bot.delete_message(group.id, said.id)


async def test_files_arrive_with_their_captions(bot, group):
    record = BufferedInputFile(b"variant: simple", "game.durak")
    sent = await bot.send_document(group.id, record, caption="<i>Record</i>")
    assert (sent.document.file_name, sent.caption) == ("game.durak", "Record")
    assert group.messages[-1].attachment.data == b"variant: simple"
    assert (await bot.send_photo(group.id, BufferedInputFile(b"png", "a.png"))).photo
    with refused("caption is too long"):
        await bot.send_document(group.id, record, caption="x" * 1025)


async def test_raw_requests_get_telegrams_status_codes(telegram, base_url, ann):
    api = f"{base_url}/bot{telegram.token}"
    async with aiohttp.ClientSession() as session:

        async def status(url, **options):
            async with session.post(url, **options) as response:
                assert (await response.json())["ok"] == (response.status == 200)
                return response.status

        hello = {"chat_id": ann.id, "text": "Hi", "reply_markup": {"inline_keyboard": [[button()]]}}
        assert await status(f"{api}/SENDMESSAGE", json=hello) == 200
        assert await status(f"{api}/sendMessage", json=hello | {"chat_id": 1}) == 400
        assert await status(f"{api}/sendMessage", json=hello | {"text": "\ud83c"}) == 400
        assert await status(f"{api}/sendMessage", json=hello | {"reply_markup": "{"}) == 400
        assert await status(f"{api}/sendMessage", json=[1]) == 400
        assert await status(f"{api}/sendPigeon") == 404
        assert await status(f"{base_url}/bot1:wrong/getMe") == 401
