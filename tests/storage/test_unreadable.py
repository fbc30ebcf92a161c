import pytest

from bot.core.play.view import table_view_of
from bot.core.runtime.errors import UnreadableError
from tests.rig.decks import TWO

DAMAGE = [
    "UPDATE moves SET move = 'dance' WHERE table_id = ?",
    "UPDATE moves SET move = 'lead AS' WHERE table_id = ?",
    "UPDATE moves SET move = '' WHERE table_id = ?",
    "UPDATE moves SET move = x'ff' WHERE table_id = ?",
    "UPDATE moves SET move = CAST(x'ff' AS TEXT) WHERE table_id = ?",
    "UPDATE moves SET seat = 9 WHERE table_id = ?",
    "UPDATE moves SET cause = 'fate' WHERE table_id = ?",
    "DELETE FROM moves WHERE table_id = ?",
    "UPDATE games SET deck = '6S 7S' WHERE table_id = ?",
    "UPDATE games SET rules = '[]' WHERE table_id = ?",
    "UPDATE games SET throw_ins = '{' WHERE table_id = ?",
    "DELETE FROM games WHERE table_id = ?",
    "UPDATE tables SET setup = '{}' WHERE id = ?",
    "UPDATE tables SET status = 'napping' WHERE id = ?",
]


@pytest.mark.parametrize("damage", DAMAGE)
async def test_one_unreadable_game_is_set_aside_and_the_others_go_on(core, damage):
    group = await core.group()
    damaged, sound = await core.deal(*TWO, group=group), await core.deal(*TWO, group=group)
    await core.play(damaged, "1 lead 6S")
    core.sql(damage, damaged)
    await core.restart()
    with pytest.raises(UnreadableError):
        await table_view_of(core.read, damaged)

    await core.wait(0)
    assert core.sql("SELECT status FROM tables WHERE id = ?", damaged) == [("broken",)]
    assert [table.id for table in await core.read.tables.live_in_group(group)] == [sound]
    await core.deliver(sound)
    await core.wait(60)
    assert await core.moves(sound) == ["1 lead 6S"]
