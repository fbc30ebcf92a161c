"""No button is offered for what BotFather has not switched on."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.rig.menus import everything_shown, from_home
from tests.rig.reading import table_of


async def switch_off(chat, feature):
    setattr(chat.telegram, feature, False)
    chat.settings["public_url"] = "https://example.org"
    await chat.restart()


async def test_without_inline_mode_a_table_is_shared_by_its_link(chat):
    await switch_off(chat, "supports_inline_queries")
    with pytest.raises(ValueError, match="no inline mode"):
        chat.telegram.inline_query(chat.ann)
    lobbies = [await chat.open(chat.ann), await from_home(chat, chat.bob, "Create")]
    for lobby, guest in zip(lobbies, (chat.cat, chat.dan), strict=True):
        share = urlsplit(lobby.button("Share").value)
        assert (share.netloc, share.path) == ("t.me", "/share/url")
        await chat.follow(guest, parse_qs(share.query)["url"][0])
        assert table_of(chat.hand(guest)) == table_of(lobby)


async def test_without_a_main_mini_app_a_group_leads_to_the_table_through_the_private_chat(chat):
    await switch_off(chat, "has_main_web_app")
    lobby = await chat.open(chat.ann)
    way = await chat.follow(chat.bob, lobby.button("Web table").value)
    token = (await chat.read.tables.get(1)).token
    assert way.button("Web table").value == {"url": f"https://example.org/#/t/{token}"}
    assert "Bob" not in lobby.text


async def test_without_groups_nobody_is_asked_to_add_the_bot_to_one(chat):
    await switch_off(chat, "can_join_groups")
    with pytest.raises(ValueError, match="cannot be added"):
        chat.telegram.add_bot(chat.telegram.add_group("Other", chat.ann), chat.ann)
    zoe = chat.newcomer()
    for command in ("/start", "/help", "/newtournament", "/newgame"):
        page = await chat.say_in_private(zoe, command)
    assert page.button("Create")
    shown = everything_shown(chat, zoe) + chat.telegram.profile.description_for(zoe)
    assert "startgroup" not in shown
    assert "add me" not in shown
