import pytest

from tests.rig.chat import ChatDriver
from tests.rig.menus import from_home, last, link_in
from tests.rig.reading import labels

SITE = "https://durak.example"


@pytest.mark.slow
@pytest.mark.parametrize("site", [SITE, None])
async def test_under_overload_newcomers_are_warned_and_pointed_to_any_web_table(tmp_path, site):
    async with ChatDriver(tmp_path, public_url=site) as chat:
        await chat.pace()
        crowd = [chat.telegram.add_user(f"P{number}") for number in range(130)]
        late, hasty = chat.newcomer("Late"), chat.newcomer("Hasty")
        for person in crowd:
            chat.telegram.say(person, chat.private(person), "/start")
        await chat.step(0)
        assert chat.app.chat.delivery.lanes.overloaded
        chat.telegram.say(late, chat.private(late), "/start")
        chat.telegram.say(hasty, chat.private(hasty), "/play")
        await chat.until(lambda: chat.app.chat.delivery.lanes.backlog(hasty.id))
        await chat.until(lambda: chat.app.chat.delivery.lanes.backlog(late.id))
        for _ in range(8):
            await chat.step(1)
        for person in (late, hasty):
            answer = chat.private(person).history[0]
            assert "may be slow" in answer.text
            assert ("web table" in answer.text) == bool(site)
            assert [b.value["url"] for b in answer.buttons[:1] if b.kind == "web_app"] == (
                [f"{SITE}/"] if site else []
            )
        chat.telegram.say(late, chat.private(late), "/start")
        await chat.step(1)
        await chat.step(1)
        assert "may be slow" not in last(chat, late).text
        assert "Play now" in labels(last(chat, late))[0]


@pytest.mark.slow
@pytest.mark.parametrize(("site", "crowd"), [(SITE, 130), (None, 130), (SITE, 0)])
async def test_only_under_overload_an_invited_friend_is_offered_the_table_on_the_web(
    tmp_path, site, crowd
):
    async with ChatDriver(tmp_path, public_url=site) as chat:
        link = link_in(await from_home(chat, chat.ann, "Create"))
        await chat.pace()
        friend, queues = chat.newcomer(), chat.app.chat.delivery.lanes
        for number in range(crowd):
            person = chat.telegram.add_user(f"P{number}")
            chat.telegram.say(person, chat.private(person), "/start")
        await chat.step(0)
        assert queues.overloaded == bool(crowd)
        chat.telegram.open_link(friend, link)
        await chat.until(lambda: queues.backlog(friend.id) or last(chat, friend).buttons)
        for _ in range(10):
            await chat.step(1)
        offers = [one for one in chat.private(friend).messages if "may be slow" in one.text]
        token = link.partition("start=t_")[2]
        assert [key.value["url"] for offer in offers for key in offer.buttons] == (
            [f"{SITE}/#/t/{token}"] if site and crowd else []
        )
        assert "stock: 26" in chat.hand(friend).text
