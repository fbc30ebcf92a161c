"""Linking a web guest says what will be lost, and asks."""

from bot.core.players import linking
from bot.core.ratings.stats import stats_of
from engine import Move, Variant
from tests.chat.online.steps import labels, press
from tests.rig.reading import table_of


async def new_guest(club):
    async with club.service.store.transaction() as tx:
        return (await tx.players.add("Webster", "en")).id


async def player_id(club, person):
    return (await club.service.store.read.chats.get(person.id)).player_id


async def play(club, guest, person, *, guest_wins):
    """A rated game: a card is led and taken, and then one of the two resigns."""
    async with club.service.store.transaction() as tx:
        await club.service.queue.enter(tx, guest)
    table_id = table_of(await club.whisper(person, "/play"))
    read, service = club.service.store.read, club.service
    for seat, verb in (1, "lead"), (2, "take"):
        async with service.store.transaction() as tx:
            game = await tx.games.get(table_id)
            move = f"lead {game.state.hand(1)[0]}" if verb == "lead" else verb
            await service.play.move(tx, table_id, seat, Move.parse(move), len(game.moves))
    async with service.store.transaction() as tx:
        await service.play.leave(tx, table_id, 2 if guest_wins else 1)
    await club.wait(0)
    return (await read.online.ratings.get(guest, Variant.SIMPLE)).points


async def key_in(club, guest, person):
    async with club.service.store.transaction() as tx:
        code, number = await linking.begin(tx, guest, club.clock.now())
    await club.whisper(person, f"/start link_{code}")
    return await press(club, person, *str(number))


async def points(club, person):
    ratings = club.service.store.read.online.ratings
    return (await ratings.get(await player_id(club, person), Variant.SIMPLE)).points


async def test_a_win_over_the_account_and_its_rating_are_lost_only_after_a_yes(club):
    guest, read = await new_guest(club), club.service.store.read
    guests = await play(club, guest, club.ann, guest_wins=True)
    own = await points(club, club.ann)
    question = await key_in(club, guest, club.ann)
    assert question.text.split("\n\n")[1].splitlines() == [
        f"• The guest’s Simple rating of {guests}, from 1 game. Your rating will be {own}.",
        "• The guest’s result in 1 game against this account, including 1 win.",
    ]
    assert "Nothing was linked" in (await press(club, club.ann, "Cancel")).text
    assert not (await read.players.get(guest)).erased

    await key_in(club, guest, club.ann)
    assert "Linked" in (await press(club, club.ann, "Link anyway")).text
    total = (await stats_of(read, await player_id(club, club.ann))).total
    assert (await points(club, club.ann), total.games, total.won) == (own, 1, 0)


async def test_a_yes_holds_only_for_the_losses_that_were_shown(club):
    guest = await new_guest(club)
    await play(club, await new_guest(club), club.ann, guest_wins=True)
    await play(club, guest, club.bob, guest_wins=True)
    question, own = await key_in(club, guest, club.ann), await points(club, club.ann)
    assert "The guest’s Simple rating" in question.text
    assert "against this account" not in question.text

    guests = await play(club, guest, club.cat, guest_wins=False)
    await club.tap(club.ann, question, "Link anyway")
    assert f"This account’s Simple rating of {own}, from 1 game" in question.text
    assert f"will be {guests}" in question.text
    await club.tap(club.ann, question, "Link anyway")
    assert await points(club, club.ann) == guests


async def test_a_chosen_name_and_settings_are_listed_when_the_account_has_its_own(club):
    guest, profiles = await new_guest(club), club.service.profiles
    await club.whisper(club.ann, "/language ru")
    async with club.service.store.transaction() as tx:
        for who, name, row in (guest, "<b>Web", "4"), (await player_id(club, club.ann), "Аня", "6"):
            await profiles.rename(tx, who, name)
            await profiles.choose(tx, who, "cards_in_row", row)
    question = await key_in(club, guest, club.ann)
    assert "«<b>Web»" in question.text
    assert "Настройки гостя" in question.text
    assert labels(question) == ["Отмена", "Привязать"]


async def test_the_guests_old_results_take_the_accounts_name(club):
    guest = await new_guest(club)
    await play(club, guest, club.bob, guest_wins=True)
    assert "Webster" in club.hand(club.bob).text
    assert "Linked" in (await key_in(club, guest, club.ann)).text
    assert ("Webster" in club.hand(club.bob).text, "Ann" in club.hand(club.bob).text) == (
        False,
        True,
    )
