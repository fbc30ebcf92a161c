import pytest

from bot.chat.menus.command_menus import IN_GROUPS, IN_PRIVATE
from bot.chat.moderation.callbacks import AdminCallback, ModerateAction, ModerateCallback
from bot.core.moderation.lookup import FEWEST_WINS
from bot.core.moderation.model import SanctionKind
from bot.core.runtime.clock import HOUR
from bot.core.tables.model import Seat, TableKind
from bot.core.tables.options import Setup
from tests.rig.menus import everything_shown, from_home, last, match, meet, press, resign
from tests.rig.reading import labels
from tests.rig.site_clients import refusal


@pytest.fixture
async def hal(chat):
    """The operator."""
    chat.settings["operators"] = f"5, {chat.people[-1].id}"
    await chat.restart()
    return chat.people[-1]


async def moderate(chat, operator, query, *buttons):
    found = await chat.say_in_private(operator, f"/admin {query}")
    await chat.tap(operator, found, found.buttons[0])
    for button in buttons:
        await chat.tap(operator, found, button)
    return found


async def test_admin_is_an_unknown_command_to_others_and_in_groups(chat, hal):
    unknown = await chat.say_in_private(chat.ann, "/nonsense")
    for text in ("/admin", "/admin Bob"):
        answer = await chat.say_in_private(chat.ann, text)
        assert (answer.html, labels(answer)) == (unknown.html, labels(unknown))
    assert await chat.say(hal, "/admin") is None
    assert "admin" not in IN_PRIVATE + IN_GROUPS
    assert "Administration" in (await chat.say_in_private(hal, "/admin")).text


async def test_the_buttons_of_admin_do_nothing_for_others(chat, hal):
    ban = ModerateCallback(player=2, act=ModerateAction.IMPOSE, kind=SanctionKind.BAN)
    menu, answers = last(chat, chat.ann), set()
    for data in ("nonsense", AdminCallback().pack(), ban.pack()):
        tap = chat.telegram.tap_data(chat.ann, menu, data)
        await chat.settle()
        answers.add((await tap.answer()).text)
    assert (len(answers), menu.edits) == (1, 0)
    assert await chat.read.online.sanctions.count() == 0


@pytest.mark.parametrize(
    "way",
    [
        (),
        ("Menu", "More", "Profile", "History", "Table 1"),
        ("Friends", "Bob"),
    ],
)
async def test_a_report_brings_the_operator_the_game_and_its_subject_nothing(chat, hal, way):
    await meet(chat, chat.ann, chat.bob)
    before = everything_shown(chat, chat.bob)
    if "History" in way:
        history = await from_home(chat, chat.ann, "Profile", "History")
        await chat.tap(chat.ann, history, history.buttons[0])
    else:
        await press(chat, chat.ann, *way)
    assert "report is sent" in (await press(chat, chat.ann, "Report", "Cheating")).text
    assert everything_shown(chat, chat.bob) == before
    report = await press(chat, hal, "Reports", "Bob")
    assert "From: Ann" in report.text
    assert "table 1" in (await press(chat, hal, "record")).text.lower()
    await chat.tap(hal, report, "Close the report")
    assert await chat.read.online.reports.count_open() == 0
    await chat.tap(hal, report, "Reopen")
    assert await chat.read.online.reports.count_open() == 1


async def test_a_running_game_has_no_record_for_the_operator(chat, hal):
    await match(chat, chat.ann, chat.bob)
    await chat.say_in_private(chat.ann, "/report")
    await press(chat, chat.ann, "Bob", "Cheating")
    report = await press(chat, hal, "Reports", "Bob")
    assert "record" not in str(labels(report))
    record = ModerateCallback(player=2, report=1, act=ModerateAction.RECORD)
    chat.telegram.tap_data(hal, report, record.pack())
    await chat.settle()
    assert last(chat, hal) is report
    await resign(chat, chat.bob)
    await press(chat, hal, "Back", "Bob", "record")
    assert last(chat, hal) is not report


async def test_a_name_can_be_reported_from_a_lobby(chat):
    await chat.open(chat.ann, chat.bob, variant="throw-in")
    await chat.say_in_private(chat.ann, "/hand")
    question = await press(chat, chat.ann, "Report")
    assert labels(question) == ["Offensive name", "‹ Menu"]
    await press(chat, chat.ann, "Offensive name")
    assert (await chat.read.online.reports.get(1)).name == "Bob"


async def test_many_reports_are_one_message_that_sounds_again_after_an_hour(chat, hal):
    await meet(chat, chat.ann, chat.bob)

    async def report(reason):
        await chat.say_in_private(chat.ann, "/report")
        await press(chat, chat.ann, "Bob", reason)
        return last(chat, hal).id, last(chat, hal).text

    first, _ = await report("Cheating")
    assert await report("Stalling") == (first, "🚩 Open reports: 2")
    await chat.wait(HOUR)
    assert (await report("Offensive"))[0] > first
    assert sum("Open reports" in message.text for message in chat.private(hal).messages) == 1


async def test_a_reset_name_leaves_every_screen_and_telegram_does_not_bring_it_back(duel, hal):
    page = await moderate(duel, hal, duel.bob.id, "Reset the name")
    assert "reset your name" in last(duel, duel.bob).text
    await duel.say_in_private(duel.bob, "/help")
    assert "Bob" not in duel.hand(duel.ann).text + duel.table().text
    await duel.tap(hal, page, "Give back")
    assert "Bob" in duel.hand(duel.ann).text
    log = (await press(duel, hal, "Back", "Log")).text
    assert "Name reset: Bob" in log
    assert log.count(f"by {hal.id}") == 2


async def test_a_reset_removes_the_groups_picture_that_shows_the_name(duel, hal):
    await resign(duel, duel.bob)
    picture = duel.group.messages[-1]
    assert picture.attachment
    await moderate(duel, hal, "bob", "Ban from")
    assert not picture.deleted
    await moderate(duel, hal, "bob", "Reset the name")
    assert picture.deleted


@pytest.mark.slow
async def test_one_sided_wins_are_listed_with_their_score(chat, hal):
    service = chat.service
    seats = [Seat((await chat.read.chats.get(one.id)).player_id) for one in (chat.ann, chat.bob)]
    for _ in range(FEWEST_WINS):
        table = await chat.do(service.lobbies.deal_to, seats, Setup(), TableKind.QUICK)
        await chat.do(service.play.leave, table.id, 2)
        await chat.wait()
    await chat.say_in_private(hal, "/admin")
    assert "10:0 against Bob" in (await press(chat, hal, "One-sided")).text
    assert "Games: 10" in (await press(chat, hal, "Ann")).text


async def test_a_player_is_told_what_of_moderation_is_stored_and_outlasts_erasure(chat):
    stored = (await chat.say_in_private(chat.ann, "/privacy")).text
    assert "Reports by you and about you" in stored
    await press(chat, chat.ann, "Erase")
    warning = last(chat, chat.ann).text
    assert "Erase all your data?" in warning
    for text in (stored, warning):
        assert "your Telegram id is kept until that is undone" in text


async def test_a_ban_is_told_outlasts_erasure_and_can_be_lifted(chat, hal):
    await moderate(chat, hal, "bob", "Ban from")
    assert "banned you" in last(chat, chat.bob).text
    await chat.do(chat.service.accounts.erase, (await chat.read.chats.get(chat.bob.id)).player_id)
    assert "banned you" in (await chat.say_in_private(chat.bob, "/play")).text
    await moderate(chat, hal, "bob", "Lift the ban")
    assert "ban is lifted" in last(chat, chat.bob).text
    assert "Looking" in (await chat.say_in_private(chat.bob, "/play")).text


async def test_someone_who_had_blocked_the_bot_is_told_once_on_coming_back(chat, hal):
    chat.telegram.block_bot(chat.bob)
    await chat.settle()
    await moderate(chat, hal, "bob", "Take off")
    chat.telegram.unblock_bot(chat.bob)
    for _ in range(2):
        assert (await chat.say_in_private(chat.bob, "/start")).button("Play now")
    assert everything_shown(chat, chat.bob).count("taken your ratings off") == 1
    assert "off this list" in (await chat.say_in_private(chat.bob, "/top")).text


async def test_a_guest_reports_on_the_web_and_another_reads_of_the_ban_later(chat, hal):
    eve, zed, other = [await chat.site.guest(name) for name in ("Eve", "Zed", "Other")]
    token, _ = await chat.site.deal([eve, zed])
    [met] = (await eve.call("reports/show", table=token))["people"]
    report = {"person": met["person"], "reason": "stalling", "table": token}
    assert (await other.call("reports/show", table=token))["people"] == []
    assert await refusal(other.call("reports/send", **report)) == "refused-unknown-player"
    await eve.call("reports/send", **report)
    await chat.settle()
    await press(chat, hal, "Reports", "Zed", "Ban from")
    socket = await zed.connect()
    [news] = socket.me["sanctions"]
    assert "banned you" in news["text"]
    await zed.call("sanctions/read", sanction=news["id"], lifted=False)
    await socket.until(lambda: not socket.me["sanctions"])
    await press(chat, hal, "Lift the ban")
    await socket.until(lambda: "is lifted" in str(socket.me["sanctions"]))
