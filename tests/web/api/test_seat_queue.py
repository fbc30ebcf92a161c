"""The queue, removal and phrases through the API and the socket."""

from tests.rig.site_clients import refusal


async def test_a_watcher_queues_is_offered_the_duraks_seat_and_takes_it(site):
    ann, bob, cat = [await site.guest(name) for name in ("Ann", "Bob", "Cat")]
    game, (_, bobs) = await site.deal([ann, bob])
    cats = await cat.watch(game)
    assert cats.table["queue"]["mayJoin"]
    await cat.call("tables/queue", table=game, wanted=True)
    rule = {"table": game, "wanted": True}
    assert await refusal(cat.call("tables/durak-leaves", **rule)) == "refused-host-only"
    await ann.call("tables/durak-leaves", **rule)
    await bobs.move("resign")
    await bobs.until(lambda: bobs.table["queue"]["givingUp"] == [bobs.table["seat"]])
    rematch = (await ann.call("tables/rematch", table=game))["table"]
    await cats.until(lambda: cats.table["rematchOffered"] and cats.last("notice"))
    assert "Your turn has come" in cats.last("notice")["text"]
    await bobs.until(lambda: bobs.table["queue"]["place"] == 1)
    assert (await site.table(rematch)).status == "lobby"
    await cat.call("tables/rematch", table=game)
    assert (await site.table(rematch)).status == "playing"
    await bob.call("tables/queue", table=game, wanted=False)
    await bobs.until(lambda: bobs.table["queue"]["place"] is None)


async def test_only_the_host_is_told_whom_they_may_remove(site):
    ann, bob = await site.guest("Ann"), await site.guest("Bob")
    table = (await ann.call("tables/open", setup={"seats": "3"}))["table"]
    await bob.call("tables/join", table=table)
    anns, bobs = await ann.watch(table), await bob.watch(table)
    assert bobs.table["lobby"]["removable"] == []
    [named] = anns.table["lobby"]["removable"]
    await ann.call("tables/remove", table=table, person=named["person"])
    await bobs.until(lambda: bobs.table["lobby"]["isRemoved"] and bobs.last("notice"))
    assert (bobs.table["lobby"]["removed"], bobs.table["queue"]["mayJoin"]) == ([], False)
    assert await refusal(bob.call("tables/join", table=table)) == "refused-removed"
    await ann.call("tables/let-back", table=table, person=named["person"])
    await bob.call("tables/join", table=table)


async def test_a_phrase_goes_by_its_name_and_free_text_is_refused(site):
    ann, bob, cat = [await site.guest(name) for name in ("Ann", "Bob", "Cat")]
    game, (anns, bobs) = await site.deal([ann, bob])
    await ann.call("tables/say", table=game, phrase="granny")
    await bobs.until(lambda: bobs.last("phrase"))
    heard = {"type": "phrase", "table": game, "seat": anns.table["seat"], "phrase": "granny"}
    assert bobs.last("phrase") == heard
    assert "malformed" in await refusal(ann.call("tables/say", table=game, phrase="I hold an ace"))
    assert await refusal(cat.call("tables/say", table=game, phrase="tea")) == "refused-not-seated"
