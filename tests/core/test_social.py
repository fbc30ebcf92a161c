import pytest

from bot.core.history.games import recent_opponents
from bot.core.notices import Declined, Invited, Reacted
from bot.core.players.model import Player
from bot.core.players.preferences import Preferences
from bot.core.players.profiles import RENAMES_AN_HOUR
from bot.core.runtime.clock import DAY, HOUR, MINUTE
from bot.core.social import blocks
from bot.core.social.invitations import INVITATIONS_AN_HOUR
from bot.core.social.model import Reaction
from bot.core.tables.model import Status
from tests.core.club import refused


@pytest.fixture
async def pair(hall):
    ann, bob = await hall.people(2)
    await hall.finished(ann, bob)
    return ann, bob


async def test_recent_opponents_come_latest_first_and_without_those_one_has_blocked(hall):
    ann, bob, cat, dan = await hall.people(4)
    for other in bob, cat, bob:
        await hall.finished(ann, other)
    await hall.block(ann, dan)
    assert [player.id for player in await recent_opponents(hall.read, ann)] == [bob, cat]
    assert [player.id for player in await recent_opponents(hall.read, dan)] == [ann]
    assert [player.id for player in await blocks.blocked_by(hall.read, ann)] == [dan]


async def test_an_accepted_invitation_starts_the_game(hall, pair):
    (ann, bob), invitations = pair, hall.service.invitations
    sent = await hall.do(invitations.send, ann, bob)
    assert [(one.player_id, one.sender.id) for one in hall.heard(Invited)] == [(bob, ann)]
    assert await invitations.pending(hall.read, bob) == [sent]
    with refused("invitation-gone"):
        await hall.do(invitations.accept, sent.id, ann)
    assert (await hall.do(invitations.accept, sent.id, bob)).status is Status.PLAYING
    assert await invitations.pending(hall.read, bob) == []


async def test_only_a_person_one_has_met_can_be_invited_or_blocked(hall):
    ann, stranger = await hall.people(2)
    await hall.table_for(2, ann)
    for other in stranger, ann, 999:
        for action in hall.service.invitations.send, blocks.block:
            with refused("unknown-player"):
                await hall.do(action, ann, other)


async def test_nobody_invites_to_the_table_of_another(hall, pair):
    [cat] = await hall.people(1)
    with refused("not-seated"):
        await hall.do(hall.service.invitations.send, *pair, await hall.table_for(3, cat))


async def test_silence_and_a_refusal_each_buy_peace_even_over_a_restart(hall, pair):
    await hall.do(hall.service.invitations.send, *pair)
    await hall.restart(downtime=9 * MINUTE)
    invitations = hall.service.invitations
    with refused("invited-lately"):
        await hall.do(invitations.send, *pair)
    await hall.wait(MINUTE)
    sent = await hall.do(invitations.send, *pair)
    for _ in range(2):
        await hall.do(invitations.decline, sent.id, pair[1])
    assert [notice.player_id for notice in hall.heard(Declined)] == [pair[0]]
    await hall.wait(HOUR - 1)
    with refused("invited-lately"):
        await hall.do(invitations.send, *pair)


async def test_a_block_and_a_mute_give_the_same_answer(hall, pair):
    (ann, bob), invitations = pair, hall.service.invitations
    sent = await hall.do(invitations.send, ann, bob)
    await hall.do(invitations.decline, sent.id, bob, block=True)
    await hall.wait(HOUR)
    with refused("invitations-off"):
        await hall.do(invitations.send, ann, bob)
    await hall.do(blocks.unblock, bob, ann)
    await hall.do(invitations.send, ann, bob)
    await hall.do(hall.service.profiles.choose, bob, "mute_invitations", "on")
    with refused("invitations-off"):
        await hall.do(invitations.send, ann, bob)


async def test_invitations_are_limited_by_the_hour_and_pruned(hall):
    ann, *others, last = await hall.people(INVITATIONS_AN_HOUR + 2)
    table_id = await hall.table_for(5, ann)
    for other in others:
        await hall.finished(ann, other)
        await hall.do(hall.service.invitations.send, ann, other, table_id)
    await hall.finished(ann, last)
    with refused("invitation-limit"):
        await hall.do(hall.service.invitations.send, ann, last, table_id)
    await hall.wait(DAY + 1)
    assert hall.sql("SELECT count(*) FROM invitations") == [(0,)]


async def test_a_reaction_reaches_the_others_unless_they_mute_or_block(hall):
    ann, bob, cat, dan, stranger = await hall.people(5)
    table_id = await hall.running(ann, bob, cat, dan)
    await hall.do(hall.service.profiles.choose, cat, "mute_reactions", "on")
    await hall.do(blocks.block, dan, ann)
    await hall.do(hall.service.reactions.send, table_id, ann, Reaction.HELLO)
    heard = [(one.player_id, one.seat, one.reaction.emoji) for one in hall.heard(Reacted)]
    assert heard == [(bob, 1, "👋")]
    with refused("not-seated"):
        await hall.do(hall.service.reactions.send, table_id, stranger, Reaction.HELLO)


async def test_reactions_are_limited_and_end_soon_after_the_game(hall):
    ann, bob = await hall.people(2)
    arguments = hall.service.reactions.send, await hall.finished(ann, bob), bob, Reaction.THANKS
    for _ in range(3):
        await hall.do(*arguments)
    with refused("reaction-limit"):
        await hall.do(*arguments)
    await hall.wait(10)
    await hall.do(*arguments)
    assert len(hall.heard(Reacted)) == 4
    await hall.wait(5 * MINUTE)
    with refused("table-closed"):
        await hall.do(*arguments)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann @ann_1", "Ann"),
        ("Bob t.me/bob", "Bob"),
        ("Cat +79001234567", "Cat"),
        ("J.R. Smith", "J.R. Smith"),
        ("a_b <i>&[", "a_b <i>&["),
    ],
)
def test_the_default_name_has_no_contacts_in_it(name, shown):
    assert Player(1, name, "en").shown_name == shown


async def test_a_chosen_name_is_checked_kept_and_can_be_reset(hall):
    [ann] = await hall.people(1)
    for text in "", "\u200b", "x" * 21:
        with refused("name-length"):
            await hall.do(hall.service.profiles.rename, ann, text)
    for text in "@ann", "＠ann", "see t.me/ann", "id 123456789":
        with refused("name-contact"):
            await hall.do(hall.service.profiles.rename, ann, text)
    for number in range(RENAMES_AN_HOUR):
        await hall.do(hall.service.profiles.rename, ann, f" Ace\n{number}")
    with refused("rename-limit"):
        await hall.do(hall.service.profiles.rename, ann, "King")
    await hall.restart()
    assert (await hall.read.players.get(ann)).shown_name == "Ace 4"
    assert (await hall.do(hall.service.profiles.rename, ann, None)).shown_name == "Player 1"


async def test_every_preference_can_be_chosen_and_is_stored(hall):
    [ann] = await hall.people(1)
    wanted = {name: values[-1] for name, values in Preferences().choices().items()}
    for name, value in wanted.items():
        player = await hall.do(hall.service.profiles.choose, ann, name, value)
    await hall.restart()
    stored = (await hall.read.players.get(ann)).preferences
    assert stored == player.preferences
    assert {name: stored.chosen(name) for name in wanted} == wanted
    for name, value in ("cards_in_row", "7"), ("computer_level", "random"), ("choose", "on"):
        with refused("no-such-option"):
            await hall.do(hall.service.profiles.choose, ann, name, value)


def test_a_variant_with_fewer_seats_shrinks_the_computer_table():
    six = Preferences().choose("variant", "transfer").choose("computer_seats", "6")
    assert six.choose("variant", "simple").computer_seats == 5
