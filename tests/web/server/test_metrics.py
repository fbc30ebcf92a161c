from aiohttp import ClientSession

from tests.chat.club import Club


async def scrape(club, **headers):
    async with ClientSession() as http, http.get(f"{club.app.url}/metrics", headers=headers) as got:
        return got.status, await got.text()


async def test_metrics_count_what_happened_and_answer_this_machine_only(tmp_path):
    async with Club(tmp_path) as club:
        await club.deal(club.ann, club.bob)
        await club.play(club.ann, "Resign", "Yes, resign")
        status, figures = await scrape(club)
        assert status == 200
        assert 'durak_tables_total{outcome="finished"} 1.0' in figures
        assert 'durak_updates_total{outcome="done"}' in figures
        assert (await scrape(club, Forwarded="for=example"))[0] == 403


async def test_behind_a_public_address_metrics_need_their_token(tmp_path):
    async with Club(tmp_path, public_url="https://example.org") as club:
        assert (await scrape(club))[0] == 403
        club.settings["metrics_token"] = "s3"
        await club.restart()
        for given, status in (("Bearer s3", 200), ("Bearer s4", 403), ("Bearer я", 403)):
            assert (await scrape(club, Authorization=given))[0] == status
