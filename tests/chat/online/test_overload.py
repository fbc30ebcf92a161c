import pytest

from tests.chat.club import Club
from tests.chat.online.steps import labels, last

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
