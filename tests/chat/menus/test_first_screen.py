from itertools import product

import pytest

from bot.chat.menus.screens import home_page
from bot.chat.ui.links import Links
from bot.core.matchmaking.crowd import Crowd
from bot.i18n import LANGUAGES, texts
from tests.rig.menus import from_home, meet, press
from tests.rig.reading import labels

ALWAYS = ("play", "play-computer", "friends", "puzzle", "language", "more")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("site", ["https://durak.example", None])
def test_in_every_state_there_are_eight_buttons_and_play_now_leads(language, site):
    words = texts(language)
    for overloaded, asks, played, games, requests in product((False, True), repeat=5):
        home = home_page(
            words,
            Links("durak_bot", site),
            overloaded=overloaded,
            asks_game=asks,
            crowd=Crowd(),
            has_played=played,
            open_games=int(games),
            friend_requests=int(requests),
        )
        shown = [key.text for row in home.keyboard for key in row]
        assert len(set(shown)) == len(shown) == 8
        for name in ALWAYS:
            assert any(label.startswith(words(f"button-{name}")) for label in shown)
        # Only the way out of an overloaded chat stands above it.
        assert shown.index(words("button-play")) == (1 if overloaded and site else 0)
        assert (words("which-game") in home.text) == (words("button-variant") in shown)


async def test_the_middle_row_follows_the_player(chat):
    async def middle():
        return [key.text for key in (await from_home(chat, chat.ann, "More", "Menu")).keyboard[2]]

    assert await middle() == ["🃏 Choose my game", "🎓 Learn to play"]
    await meet(chat, chat.ann, chat.bob)
    assert await middle() == ["🃏 Choose my game", "➕ Create a table"]
    await press(chat, chat.ann, "Choose my game", "Transfer")
    assert await middle() == ["➕ Create a table", "🔎 Open tables"]
    await from_home(chat, chat.bob, "Friends", "Ann", "Invite")
    assert await middle() == ["🗂 My games · 1", "➕ Create a table"]


async def test_a_friend_request_is_counted_on_the_button(chat):
    await meet(chat, chat.ann, chat.bob)
    await from_home(chat, chat.bob, "Friends", "Add")
    assert "👥 Friends · 📨1" in labels(await from_home(chat, chat.ann))


async def test_someone_without_friends_is_shown_how_to_bring_them(chat):
    friends = await from_home(chat, chat.ann, "Friends")
    assert {"➕ Create a table", "👥 Add to a group"} <= set(labels(friends))


@pytest.mark.parametrize("code", ["be", "kk", "uz-Latn", "ky", "tg", "hy-AM"])
@pytest.mark.all_command_menus
async def test_these_clients_get_russian_until_they_choose(chat, code):
    zoe = chat.telegram.add_user("Zoe", language_code=code)
    assert chat.telegram.profile.description_for(zoe) == texts("ru")("bot-description")
    assert chat.telegram.commands("all_private_chats", code[:2])["start"] == "Меню"
    assert chat.telegram.commands("all_group_chats", code[:2])["join"] == "Сесть за стол"
    assert "Дурак" in (await from_home(chat, zoe)).text
    assert "Durak" in (await press(chat, zoe, "Language", "English", "Menu")).text
