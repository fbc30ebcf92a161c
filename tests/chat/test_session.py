import logging

import pytest
import structlog
from aiogram.exceptions import TelegramNetworkError, TelegramUnauthorizedError
from yarl import URL

from bot.chat.session import open_bot
from bot.logs import configure_logs
from bot.sandbox import Telegram, serve_bot_api
from tests.rig.relay import Proxy, Relay
from tests.rig.reuse import settings_with


@pytest.mark.parametrize("scheme", ["socks5", "http"])
@pytest.mark.parametrize("login", ["", "ann:p%40ss@"])
async def test_every_call_goes_through_the_proxy_also_after_it_has_been_down(chat, scheme, login):
    port = URL(chat.api_url).port
    async with Relay(port) as direct, Proxy(port, login and "ann:p@ss") as proxy:
        direct.cut()
        chat.api_url = direct.url
        address = proxy.url.replace("http://", f"{scheme}://{login}")
        chat.settings["telegram_proxy"] = address
        await chat.restart()
        await chat.deal(chat.ann, chat.bob)
        proxy.cut()
        chat.telegram.say(chat.cat, chat.private(chat.cat), "/help")
        await chat.until(lambda: proxy.refusals)
        proxy.mend()
        await chat.settle()
        assert "/newgame" in chat.private(chat.cat).messages[-1].text
        assert proxy.asked_for == {direct.url.removeprefix("http://")}
        await chat.stop()


@pytest.mark.parametrize("scheme", ["socks5", "http"])
async def test_a_wrong_password_is_a_network_fault_that_does_not_show_it(scheme):
    async with serve_bot_api(telegram := Telegram()) as url, Proxy(URL(url).port, "a:b") as proxy:
        address = proxy.url.replace("http://", f"{scheme}://a:secret@")
        async with open_bot(telegram.token, url, proxy=address) as (bot, _):
            with pytest.raises(TelegramNetworkError, match="ProxyFailedError") as error:
                await bot.get_me()
    assert "secret" not in str(error.value)
    assert not telegram.calls


def test_the_proxys_password_is_kept_out_of_the_log(capsys, monkeypatch):
    monkeypatch.setattr(structlog, "configure", lambda **_: None)
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    settings = settings_with(telegram_proxy="socks5://ann:top%40secret@127.0.0.1:1080")
    configure_logs(settings)
    logging.getLogger("library").error("%s top@secret %r", settings.proxy, settings)
    logged = capsys.readouterr().err
    assert "127.0.0.1:1080" in logged
    assert "secret" not in logged


async def test_the_test_environment_has_its_own_tokens_and_allows_plain_http(chat):
    chat.telegram.test_environment = True
    async with open_bot(chat.bot_token, chat.api_url) as (bot, _):
        with pytest.raises(TelegramUnauthorizedError):
            await bot.get_me()
    chat.settings |= {"telegram_test": True, "public_url": "http://durak.example"}
    await chat.restart()
    home = await chat.say_in_private(chat.ann, "/start")
    await chat.tap(chat.ann, home, "More")
    assert {"url": "http://durak.example/"} in [button.value for button in home.buttons]
