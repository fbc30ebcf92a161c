"""Actions: time, tournaments, accounts, pages, restarts and stray taps."""

from bot.core.moderation.model import SanctionKind
from bot.core.tournaments.model import Stage
from tests.fuzz.stateful.acting import action, expect, on_web, others_in_chat, pick, tap


@action(5)
async def let_time_pass(world, _):
    seconds = world.random.choice([2, 10, 10, 31, 61, 61, 200, 400])
    world.note(f"{seconds} s")
    await world.chat.wait(seconds)


async def _live_tournament(world):
    live = [c.tournament for c in await world.tournament_states() if c.tournament.is_live]
    return pick(world, live + [one for one in live if _awaits_start(one)] * 6)


def _awaits_start(tournament):
    return tournament.group_id and tournament.stage is Stage.OPEN


@action(4)
async def organise(world, person):
    if person.user is None:
        return
    own = [state for state in await world.tournament_states() if _awaits_start(state.tournament)]
    if not own:
        kind = world.random.choice(["arena", "swiss", "knockout"])
        await world.say(person, f"/newtournament {kind}", in_group=True)
        entries = [(enter_tournament, one) for one in (person, *others_in_chat(world, person, 3))]
        expect(world, *entries, (organise, person), (let_time_pass, person))
    elif (host := world.person_of(own[0].tournament.host_id)) in world.people:
        if len(own[0].active) < 2:
            return
        await world.say(host, "/starttournament", in_group=True)


@action(3)
async def enter_tournament(world, person):
    if not (tournament := await _live_tournament(world)):
        return
    if not on_web(world, person):
        await world.say(person, f"/start e_{tournament.token}")
    elif await world.call(person, "tournaments/enter", tournament=tournament.token) is None:
        return
    world.consents.enter(person, tournament.token)


@action(2)
async def pause_or_withdraw(world, person):
    tournament = await _live_tournament(world)
    if not tournament or not (await world.read.tournaments.get(tournament.id)).number_of(person.id):
        return
    choice = world.random.choice(["pause", "withdraw"])
    if not on_web(world, person):
        await tap(world, person, f"T:{tournament.token}:{choice}")
        await tap(world, person, f"Ta:{tournament.token}:withdraw:{person.id}:1")
        return
    if await world.call(person, f"tournaments/{choice}", tournament=tournament.token) is not None:
        world.consents.take_back(person, tournament.token)


@action(2)
async def block_or_unblock(world, person):
    if not on_web(world, person):
        await world.say(person, "/friends")
        if await tap(world, person, r"fp:\w+:show"):
            await tap(world, person, r"u:\d+:block")
        return
    lists = await person.client.call("friends/list")
    if not (other := pick(world, lists["blocked"] or lists["recent"])):
        return
    body = {"person": other["person"], "blocked": not lists["blocked"]}
    if await world.call(person, "friends/block", **body) is not None:
        world.consents.block(person, *body.values())


@action(3)
async def rename(world, person):
    name = world.new_name()
    if on_web(world, person):
        await world.call(person, "profile/rename", name=name)
    else:
        await world.say(person, f"/name {name}")
    if (await world.read.players.get(person.id)).shown_name == name:
        world.former_names.add(person.name)
        person.name = name


@action(1)
async def report(world, person):
    if not on_web(world, person):
        await world.say(person, "/report")
        if await tap(world, person, r"rp:\d*:\d+::"):
            await tap(world, person, r"rp:\d+:\d+:\w")
    elif other := pick(world, (await person.client.call("friends/list"))["recent"]):
        await world.call(person, "reports/send", person=other["person"], reason="name")


@action(1)
async def ban_or_lift(world, person):
    sanctions = world.chat.service.sanctions
    if bans := await world.read.online.sanctions.in_force(person.id, SanctionKind.BAN):
        await world.chat.do(sanctions.lift, bans[0].id, 1)
    else:
        await world.chat.do(sanctions.impose, person.id, SanctionKind.BAN, 1)
        expect(world, (let_time_pass, person), (ban_or_lift, person))
    world.note(f"{person.name} is {'let back' if bans else 'banned'}")


@action(3)
async def link(world, guest):
    person = pick(world, [one for one in world.people if one.user])
    if guest.user is not None:
        return
    offer = await world.call(guest, "profile/link")
    keypad = await world.say(person, f"/start {offer['link'].partition('start=')[2]}")
    for digit in str(offer["number"]):
        await world.chat.tap(person.user, keypad, digit)
    if anyway := next((b for b in keypad.buttons if b.data.startswith("zl:")), None):
        await world.tap(person, keypad, anyway)
    if await guest.client.player_id() != person.id:
        return
    names = {guest.name, person.name}
    person.name = (await world.read.players.get(person.id)).shown_name
    world.former_names |= names - {person.name}
    world.consents.link(guest, person)
    world.people.remove(guest)
    token = guest.watching
    await world.close_page(guest)
    await world.close_page(person)
    person.ids[:0], person.client = guest.ids, guest.client
    await world.show(person, token)
    await world.arrive(in_chat=False, on_web=True)
    world.reached["linked"] += 1


@action(1)
async def erase(world, person):
    if on_web(world, person):
        await world.call(person, "profile/erase")
    else:
        page = await world.say(person, "/privacy")
        for act in ("ask", "erase"):
            [button] = [b for b in page.buttons if b.data.startswith(f"x:{act}")]
            await world.tap(person, page, button)
    await world.close_page(person)
    world.people.remove(person)
    world.gone.append(person)
    world.former_names.add(person.name)
    await world.arrive(in_chat=person.user is not None, on_web=person.user is None)


@action(1)
async def announce(world, person):
    """Its buttons, the opt-out among them, are tapped like any others."""
    if person.user is None or await world.read.online.announcements.sending():
        return
    world.note(f"{person.name} announces")
    announcements, text = world.chat.service.announcements, f"News of step {len(world.steps)}."
    draft = await world.chat.do(announcements.write, person.id, text, 0, "")
    await world.chat.do(announcements.confirm, draft.id, person.user.id)


@action(3)
async def turn_page(world, person):
    if person.client is None:
        return
    table = pick(world, list(world.tables.values())[-4:])
    await world.show(person, table and table.token)


@action(2)
async def close_page(world, person):
    if person.page is None:
        return
    world.note(f"{person.name} closes the page")
    await world.close_page(person)


@action(1)
async def restart(world, _):
    pages = [(person, person.watching) for person in world.people if person.page]
    for person, _token in pages:
        await world.close_page(person)
    await world.chat.stop()
    world.chat.clock.advance(downtime := world.random.choice([0, 5, 100]))
    world.note(f"down for {downtime} s")
    await world.chat.start()
    world.attach()
    for person, token in pages:
        await world.show(person, token)


@action(4)
async def tap_any_button(world, person):
    await tap(world, person, "(?!h:)")
    return


@action(5)
async def tap_old_button(world, person):
    await tap(world, person, world.random.choice(["h:", "(?!h:)", "(?!h:)"]), old=True)
    return
