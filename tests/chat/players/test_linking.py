"""Linking a web guest says what will be lost, and asks."""

from bot.core.players import linking
from bot.core.ratings.stats import stats_of
from engine import Move, Variant
from tests.rig.menus import press
from tests.rig.reading import labels, table_of


async def new_guest(chat):
    async with chat.service.store.transaction() as tx:
        return (await tx.players.add("Webster", "en")).id


async def player_id(chat, person):
    return (await chat.service.store.read.chats.get(person.id)).player_id


async def play(chat, guest, person, *, guest_wins):
    """A rated game: a card is led and taken, and then one of the two resigns."""
    async with chat.service.store.transaction() as tx:
        await chat.service.queue.enter(tx, guest)
    table_id = table_of(await chat.say_in_private(person, "/play"))
    read, service = chat.service.store.read, chat.service
    for seat, verb in (1, "lead"), (2, "take"):
        async with service.store.transaction() as tx:
            game = await tx.games.get(table_id)
            move = f"lead {game.state.hand(1)[0]}" if verb == "lead" else verb
            await service.play.move(tx, table_id, seat, Move.parse(move), len(game.moves))
    async with service.store.transaction() as tx:
        await service.play.leave(tx, table_id, 2 if guest_wins else 1)
    await chat.wait(0)
    return (await read.online.ratings.get(guest, Variant.SIMPLE)).points


async def key_in(chat, guest, person):
    async with chat.service.store.transaction() as tx:
        code, number = await linking.begin(tx, guest, chat.clock.now())
    await chat.say_in_private(person, f"/start link_{code}")
    return await press(chat, person, *str(number))


async def points(chat, person):
    ratings = chat.service.store.read.online.ratings
    return (await ratings.get(await player_id(chat, person), Variant.SIMPLE)).points


async def test_a_win_over_the_account_and_its_rating_are_lost_only_after_a_yes(chat):
    guest, read = await new_guest(chat), chat.service.store.read
    guests = await play(chat, guest, chat.ann, guest_wins=True)
    own = await points(chat, chat.ann)
    question = await key_in(chat, guest, chat.ann)
    assert question.text.split("\n\n")[1].splitlines() == [
        f"• The guest’s Simple rating of {guests}, from 1 game. Your rating will be {own}.",
        "• The guest’s result in 1 game against this account, including 1 win.",
    ]
    assert "Nothing was linked" in (await press(chat, chat.ann, "Cancel")).text
    assert not (await read.players.get(guest)).erased

    await key_in(chat, guest, chat.ann)
    assert "Linked" in (await press(chat, chat.ann, "Link anyway")).text
    total = (await stats_of(read, await player_id(chat, chat.ann))).total
    assert (await points(chat, chat.ann), total.games, total.won) == (own, 1, 0)


async def test_a_yes_holds_only_for_the_losses_that_were_shown(chat):
    guest = await new_guest(chat)
    await play(chat, await new_guest(chat), chat.ann, guest_wins=True)
    await play(chat, guest, chat.bob, guest_wins=True)
    question, own = await key_in(chat, guest, chat.ann), await points(chat, chat.ann)
    assert "The guest’s Simple rating" in question.text
    assert "against this account" not in question.text

    guests = await play(chat, guest, chat.cat, guest_wins=False)
    await chat.tap(chat.ann, question, "Link anyway")
    assert f"This account’s Simple rating of {own}, from 1 game" in question.text
    assert f"will be {guests}" in question.text
    await chat.tap(chat.ann, question, "Link anyway")
    assert await points(chat, chat.ann) == guests


async def test_a_chosen_name_and_settings_are_listed_when_the_account_has_its_own(chat):
    guest, profiles = await new_guest(chat), chat.service.profiles
    await chat.say_in_private(chat.ann, "/language ru")
    async with chat.service.store.transaction() as tx:
        for who, name, row in (guest, "<b>Web", "4"), (await player_id(chat, chat.ann), "Аня", "6"):
            await profiles.rename(tx, who, name)
            await profiles.choose(tx, who, "cards_in_row", row)
    question = await key_in(chat, guest, chat.ann)
    assert "«<b>Web»" in question.text
    assert "Настройки гостя" in question.text
    assert labels(question) == ["Отмена", "Привязать"]


async def test_the_guests_old_results_take_the_accounts_name(chat):
    guest = await new_guest(chat)
    await play(chat, guest, chat.bob, guest_wins=True)
    assert "Webster" in chat.hand(chat.bob).text
    assert "Linked" in (await key_in(chat, guest, chat.ann)).text
    assert ("Webster" in chat.hand(chat.bob).text, "Ann" in chat.hand(chat.bob).text) == (
        False,
        True,
    )
