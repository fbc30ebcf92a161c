from tests.rig.reading import held


async def test_a_persons_language_follows_their_client_until_they_choose(duel):
    duel.bob.language_code = "ru-RU"
    hand = await duel.say_in_private(duel.bob, "/hand")
    assert "5 карт · отбиваетесь" in hand.text
    assert hand.button("Т♠️")
    await duel.tap(duel.bob, await duel.say_in_private(duel.bob, "/language"), "English")
    assert "5 cards · defends" in hand.text
    await duel.tap(duel.bob, await duel.say_in_private(duel.bob, "/language"), "As in my Telegram")
    assert "отбиваетесь" in hand.text


async def test_a_group_has_its_own_language_and_toasts_are_in_the_tappers(chat):
    lobby = await chat.open(chat.bob)
    assert "Only an admin" in (await chat.say(chat.bob, "/language ru")).text
    await chat.say(chat.ann, "/language Русский")
    assert "Игроков: 1 из 5" in lobby.text
    assert (await chat.tap(chat.bob, lobby, "Сесть")).text == "You already have a seat."


async def test_a_group_starts_in_the_language_of_whoever_added_the_bot(chat):
    owner = chat.telegram.add_user("Оля", language_code="ru")
    group = chat.telegram.add_group("Дача", owner)
    chat.telegram.add_bot(group, owner)
    await chat.settle()
    assert "Привет" in group.messages[-1].text


async def test_names_are_text_kept_short_and_told_apart(chat):
    names = ["a_b <i>&[", "\u3164", "مرحبا", "x" * 128, "Ann"]
    people = [chat.newcomer(name) for name in names]
    for person in people:
        await chat.say_in_private(person, "/start")
    await chat.deal(chat.ann, *people, variant="throw-in")
    for shown in (chat.table(), chat.hand(chat.ann)):
        for name in ("a_b <i>&[", "Player", "\u2068مرحبا\u2069", "x" * 19 + "…", "Ann (2)"):
            assert f" {name} · 6 cards" in shown.text
    assert all(held(chat.hand(person)) for person in people)
    assert not chat.refused_calls()


async def test_a_hand_does_not_name_the_group(chat):
    chat.group.title = "<b>&amp; {$x}"
    await chat.deal(chat.ann, chat.bob)
    assert chat.hand(chat.ann).text.startswith("🃏 Table 1\n")
