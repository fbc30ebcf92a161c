"""The words that are spoken at a Russian table."""

import re

from tests.rig.reading import labels


async def test_a_pass_is_bito_after_a_beat_and_pas_only_after_a_take(chat):
    for person in (chat.ann, chat.bob):
        await chat.say_in_private(person, "/language ru")
    chat.dealer.lay_out("6S 6D 6C 9C JS 7H", "7S 10D 10C AS 8H 9H", trump="QH")
    await chat.deal(chat.ann, chat.bob, variant="throw-in")
    assert "Козырь Д♥\ufe0f · в колоде 24" in chat.hand(chat.ann).text
    await chat.play(chat.ann, "6♠\ufe0f")
    await chat.play(chat.bob, "Крыть")
    assert {"Бито", "Пас"} & {*labels(chat.hand(chat.ann))} == {"Бито"}
    assert "Bob кроет" in chat.hand(chat.ann).text
    await chat.play(chat.ann, "6♦\ufe0f")
    await chat.play(chat.bob, "Беру")
    assert {"Бито", "Пас"} & {*labels(chat.hand(chat.ann))} == {"Пас"}
    await chat.play(chat.ann, "Пас")
    assert "Ann: «Пас»" in chat.hand(chat.bob).text


async def test_a_pair_is_named_by_its_rank(duel):
    await duel.say_in_private(duel.ann, "/language ru")
    await duel.play(duel.ann, "Пара шестёрок + карта", "К♥")
    assert await duel.moves() == ["1 lead 6S 6D KH"]


async def test_the_group_gets_the_deals_hash_in_private(duel):
    assert not re.search("[0-9a-f]{64}", duel.table().text)
    answer = await duel.tap(duel.cat, duel.table(), "Fair deal")
    await duel.follow(duel.cat, answer.url)
    assert re.search("[0-9a-f]{64}", duel.private(duel.cat).messages[-1].text)
