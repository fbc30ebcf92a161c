import pytest

from tests.chat.club import Club
from tests.chat.online.steps import from_home, labels, last, link_in

SITE = "https://durak.example"


@pytest.mark.parametrize("site", [SITE, None])
async def test_under_overload_newcomers_are_warned_and_pointed_to_any_web_table(tmp_path, site):
    async with Club(tmp_path, public_url=site) as club:
        await club.pace()
        crowd = [club.telegram.add_user(f"P{number}") for number in range(130)]
        late, hasty = club.newcomer("Late"), club.newcomer("Hasty")
        for person in crowd:
            club.telegram.say(person, club.private(person), "/start")
        await club.until(lambda: club.app.chat.delivery.lanes.overloaded)
        club.telegram.say(late, club.private(late), "/start")
        club.telegram.say(hasty, club.private(hasty), "/play")
        await club.until(lambda: club.app.chat.delivery.lanes.backlog(hasty.id))
        await club.until(lambda: club.app.chat.delivery.lanes.backlog(late.id))
        for _ in range(8):
            await club.step(1)
        for person in (late, hasty):
            answer = club.private(person).history[0]
            assert "may be slow" in answer.text
            assert ("web table" in answer.text) == bool(site)
            assert [b.value["url"] for b in answer.buttons[:1] if b.kind == "web_app"] == (
                [f"{SITE}/"] if site else []
            )
        club.telegram.say(late, club.private(late), "/start")
        await club.step(1)
        await club.step(1)
        assert "may be slow" not in last(club, late).text
        assert "Play now" in labels(last(club, late))[0]


@pytest.mark.parametrize(("site", "crowd"), [(SITE, 130), (None, 130), (SITE, 0)])
async def test_only_under_overload_an_invited_friend_is_offered_the_table_on_the_web(
    tmp_path, site, crowd
):
    async with Club(tmp_path, public_url=site) as club:
        link = link_in(await from_home(club, club.ann, "Create"))
        await club.pace()
        friend, lanes = club.newcomer(), club.app.chat.delivery.lanes
        for number in range(crowd):
            person = club.telegram.add_user(f"P{number}")
            club.telegram.say(person, club.private(person), "/start")
        await club.until(lambda: lanes.overloaded == bool(crowd))
        club.telegram.open_link(friend, link)
        await club.until(lambda: lanes.backlog(friend.id) or last(club, friend).buttons)
        for _ in range(10):
            await club.step(1)
        offers = [one for one in club.private(friend).messages if "may be slow" in one.text]
        token = link.partition("start=t_")[2]
        assert [key.value["url"] for offer in offers for key in offer.buttons] == (
            [f"{SITE}/#/t/{token}"] if site and crowd else []
        )
        assert "stock: 26" in club.hand(friend).text
