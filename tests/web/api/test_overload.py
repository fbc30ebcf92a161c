from tests.rig.site_clients import refusal


async def test_a_busy_server_says_so_on_the_web_and_counts_it(chat, chat_site, overload):
    guest = await chat_site.guest(headers={"Accept-Language": "ru"})
    overload()
    url, headers = chat.app.url, {"Authorization": f"Bearer {guest.token}"}
    async with chat_site.http.post(f"{url}/api/tables/against-computer", headers=headers) as got:
        assert (got.status, got.headers["Retry-After"]) == (503, "30")
        assert (await got.json())["error"]["text"].startswith("Сервер перегружен")
    assert await refusal(guest.call("queue/enter")) == "refused-busy"
    async with chat_site.http.get(f"{url}/metrics") as got:
        figures = await got.text()
    assert "durak_games_refused_total 2.0" in figures
    assert "\ndurak_storage_delay_seconds " in figures
