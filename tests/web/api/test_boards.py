"""The boards of a week and a month, and who may see a group's."""

from tests.rig.boards import lose
from tests.rig.site_clients import refusal


async def test_a_member_sees_everyones_board_and_the_groups(chat, chat_site):
    await lose(chat, chat.bob, chat.ann, 3)
    bob = await chat_site.telegram_user(chat.bob.id)
    [group] = (await bob.call("leaders/groups"))["groups"]
    assert group["title"] == chat.group.title
    for where, limit in (({}, 5), ({"group": group["id"]}, None)):
        board = await bob.call("leaders/period", period="week", **where)
        lines = [(line["name"], line["points"], line["you"]) for line in board["items"]]
        assert lines[0] == ("Ann", 3, False)
        assert lines[1][1:] == (-3, True)
        assert (board["ownRank"], board["mostFromOne"]) == (2, limit)
    board = await bob.call("leaders/group", group=group["id"])
    assert [line["lost"] for line in board["items"]] == [0, 3]


async def test_a_groups_board_is_closed_to_strangers_and_to_the_banned(chat, chat_site):
    await lose(chat, chat.bob, chat.ann)
    bob = await chat_site.telegram_user(chat.bob.id)
    async with chat.service.store.transaction() as tx:
        await tx.groups.set_banned(1, (await tx.chats.get(chat.bob.id)).player_id, True)
    for client in (bob, await chat_site.guest("Eve")):
        assert (await client.call("leaders/groups"))["groups"] == []
        assert await refusal(client.call("leaders/group", group=1)) == "refused-not-your-group"
        month = client.call("leaders/period", period="month", group=1)
        assert await refusal(month) == "refused-not-your-group"
