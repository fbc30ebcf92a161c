"""The release's routers and `menu_page` still give what they gave."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from aiogram import Router

from bot.chat.ui.callbacks import Menu
from bot.chat.ui.links import Links
from bot.core.runtime.errors import RefusedError
from bot.i18n import texts
from tests.releases.test_names import RELEASED

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


@pytest.mark.parametrize("module", [one for one in RELEASED if ("router", []) in RELEASED[one]])
def test_an_old_router_has_handlers(module):
    routes = import_module(module).router()
    assert isinstance(routes, Router)
    assert routes.message.handlers or routes.callback_query.handlers


def test_menu_page_draws_help_in_a_group_and_refuses_a_private_menu_there():
    menu_page = import_module("bot.chat.handlers.menus").menu_page
    visit = SimpleNamespace(texts=texts("en"), links=Links("durak_bot"), private=False)
    assert menu_page(visit, Menu.HELP).text == texts("en")("help-group")
    with pytest.raises(RefusedError):
        menu_page(visit, Menu.SETTINGS)


async def test_follow_language_passes_the_update_on():
    async def handler(event, data):
        return event, data

    follow_language = import_module("bot.chat.tournaments").follow_language
    assert await follow_language(handler, "update", {}) == ("update", {})


def test_attach_subscribes_all_but_tournaments(monkeypatch):
    subscribers = import_module("bot.chat.dispatcher").SUBSCRIBERS
    called = []
    for module in subscribers:
        monkeypatch.setattr(module, "subscribe", lambda _, one=module: called.append(one.__name__))
    import_module("bot.chat.online").attach(None)
    assert called == [one.__name__ for one in subscribers if "tournaments" not in one.__name__]
