from aiohttp import ClientSession

from tests.rig.chat import ChatDriver


async def scrape(chat, **headers):
    async with ClientSession() as http, http.get(f"{chat.app.url}/metrics", headers=headers) as got:
        return got.status, await got.text()


async def test_metrics_count_what_happened_and_answer_this_machine_only(tmp_path):
    async with ChatDriver(tmp_path) as chat:
        await chat.deal(chat.ann, chat.bob)
        await chat.resign(chat.ann)
        status, figures = await scrape(chat)
        assert status == 200
        assert 'durak_tables_total{outcome="finished"} 1.0' in figures
        assert 'durak_updates_total{outcome="done"}' in figures
        assert (await scrape(chat, Forwarded="for=example"))[0] == 403


async def test_behind_a_public_address_metrics_need_their_token(tmp_path):
    async with ChatDriver(tmp_path, public_url="https://example.org") as chat:
        assert (await scrape(chat))[0] == 403
        chat.settings["metrics_token"] = "s3"
        await chat.restart()
        for given, status in (("Bearer s3", 200), ("Bearer s4", 403), ("Bearer я", 403)):
            assert (await scrape(chat, Authorization=given))[0] == status
