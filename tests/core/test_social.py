import pytest

from bot.core.history.games import recent_opponents
from bot.core.notices import Declined, Invited, Reacted
from bot.core.players.model import Player, Preferences
from bot.core.players.profiles import RENAMES_AN_HOUR
from bot.core.runtime.clock import DAY, HOUR, MINUTE
from bot.core.social import blocks
from bot.core.social.invitations import INVITATIONS_AN_HOUR
from bot.core.social.model import Reaction
from bot.core.tables.model import Status
from tests.rig.core import refused


@pytest.fixture
async def pair(core):
    ann, bob = await core.people(2)
    await core.finished(ann, bob)
    return ann, bob


async def test_recent_opponents_come_latest_first_and_without_those_one_has_blocked(core):
    ann, bob, cat, dan = await core.people(4)
    for other in bob, cat, bob:
        await core.finished(ann, other)
    await core.block(ann, dan)
    assert [player.id for player in await recent_opponents(core.read, ann)] == [bob, cat]
    assert [player.id for player in await recent_opponents(core.read, dan)] == [ann]
    assert [player.id for player in await blocks.blocked_by(core.read, ann)] == [dan]


async def test_an_accepted_invitation_starts_the_game(core, pair):
    (ann, bob), invitations = pair, core.service.invitations
    sent = await core.do(invitations.send, ann, bob)
    assert [(one.player_id, one.sender.id) for one in core.notices(Invited)] == [(bob, ann)]
    assert await invitations.pending(core.read, bob) == [sent]
    with refused("invitation-gone"):
        await core.do(invitations.accept, sent.id, ann)
    assert (await core.do(invitations.accept, sent.id, bob)).status is Status.PLAYING
    assert await invitations.pending(core.read, bob) == []


async def test_only_a_person_one_has_met_can_be_invited_or_blocked(core):
    ann, stranger = await core.people(2)
    await core.table_for(2, ann)
    for other in stranger, ann, 999:
        for action in core.service.invitations.send, blocks.block:
            with refused("unknown-player"):
                await core.do(action, ann, other)


async def test_nobody_invites_to_the_table_of_another(core, pair):
    [cat] = await core.people(1)
    with refused("not-seated"):
        await core.do(core.service.invitations.send, *pair, await core.table_for(3, cat))


async def test_silence_and_a_refusal_each_buy_peace_even_over_a_restart(core, pair):
    await core.do(core.service.invitations.send, *pair)
    await core.restart(downtime=9 * MINUTE)
    invitations = core.service.invitations
    with refused("invited-lately"):
        await core.do(invitations.send, *pair)
    await core.wait(MINUTE)
    sent = await core.do(invitations.send, *pair)
    for _ in range(2):
        await core.do(invitations.decline, sent.id, pair[1])
    assert [notice.player_id for notice in core.notices(Declined)] == [pair[0]]
    await core.wait(HOUR - 1)
    with refused("invited-lately"):
        await core.do(invitations.send, *pair)


async def test_a_block_and_a_mute_give_the_same_answer(core, pair):
    (ann, bob), invitations = pair, core.service.invitations
    sent = await core.do(invitations.send, ann, bob)
    await core.do(invitations.decline, sent.id, bob, block=True)
    await core.wait(HOUR)
    with refused("invitations-off"):
        await core.do(invitations.send, ann, bob)
    await core.do(blocks.unblock, bob, ann)
    await core.do(invitations.send, ann, bob)
    await core.do(core.service.profiles.choose, bob, "mute_invitations", "on")
    with refused("invitations-off"):
        await core.do(invitations.send, ann, bob)


async def test_invitations_are_limited_by_the_hour_and_pruned(core):
    ann, *others, last = await core.people(INVITATIONS_AN_HOUR + 2)
    table_id = await core.table_for(5, ann)
    for other in others:
        await core.finished(ann, other)
        await core.do(core.service.invitations.send, ann, other, table_id)
    await core.finished(ann, last)
    with refused("invitation-limit"):
        await core.do(core.service.invitations.send, ann, last, table_id)
    await core.wait(DAY + 1)
    assert core.sql("SELECT count(*) FROM invitations") == [(0,)]


async def test_a_reaction_reaches_the_others_unless_they_mute_or_block(core):
    ann, bob, cat, dan, stranger = await core.people(5)
    table_id = await core.running(ann, bob, cat, dan)
    await core.do(core.service.profiles.choose, cat, "mute_reactions", "on")
    await core.do(blocks.block, dan, ann)
    await core.do(core.service.reactions.send, table_id, ann, Reaction.HELLO)
    heard = [(one.player_id, one.seat, one.reaction.emoji) for one in core.notices(Reacted)]
    assert heard == [(bob, 1, "👋")]
    with refused("not-seated"):
        await core.do(core.service.reactions.send, table_id, stranger, Reaction.HELLO)


async def test_reactions_are_limited_and_end_soon_after_the_game(core):
    ann, bob = await core.people(2)
    arguments = core.service.reactions.send, await core.finished(ann, bob), bob, Reaction.THANKS
    for _ in range(3):
        await core.do(*arguments)
    with refused("reaction-limit"):
        await core.do(*arguments)
    await core.wait(10)
    await core.do(*arguments)
    assert len(core.notices(Reacted)) == 4
    await core.wait(5 * MINUTE)
    with refused("table-closed"):
        await core.do(*arguments)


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


async def test_a_chosen_name_is_checked_kept_and_can_be_reset(core):
    [ann] = await core.people(1)
    for text in "", "\u200b", "x" * 21:
        with refused("name-length"):
            await core.do(core.service.profiles.rename, ann, text)
    for text in "@ann", "＠ann", "see t.me/ann", "id 123456789":
        with refused("name-contact"):
            await core.do(core.service.profiles.rename, ann, text)
    for number in range(RENAMES_AN_HOUR):
        await core.do(core.service.profiles.rename, ann, f" Ace\n{number}")
    with refused("rename-limit"):
        await core.do(core.service.profiles.rename, ann, "King")
    await core.restart()
    assert (await core.read.players.get(ann)).shown_name == "Ace 4"
    assert (await core.do(core.service.profiles.rename, ann, None)).shown_name == "Player 1"


async def test_every_preference_can_be_chosen_and_is_stored(core):
    [ann] = await core.people(1)
    wanted = {name: values[-1] for name, values in Preferences().choices().items()}
    for name, value in wanted.items():
        player = await core.do(core.service.profiles.choose, ann, name, value)
    await core.restart()
    stored = (await core.read.players.get(ann)).preferences
    assert stored == player.preferences
    assert {name: stored.chosen(name) for name in wanted} == wanted
    for name, value in ("cards_in_row", "7"), ("computer_level", "random"), ("choose", "on"):
        with refused("no-such-option"):
            await core.do(core.service.profiles.choose, ann, name, value)


def test_a_variant_with_fewer_seats_shrinks_the_computer_table():
    six = Preferences().choose("variant", "transfer").choose("computer_seats", "6")
    assert six.choose("variant", "simple").computer_seats == 5
