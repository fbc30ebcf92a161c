"""The public state of a game, as the group's table and each hand show it."""

from bot.chat.tables.callbacks import TableAction
from bot.chat.tables.screens.options import rules_line
from bot.chat.tables.screens.score import first_lead_line, score_line
from bot.chat.ui.page import InlineButton, lines
from bot.chat.ui.rating_lines import points_of
from bot.chat.ui.render_context import RenderContext
from bot.chat.ui.sides import with_side
from bot.chat.ui.words import beat_names, card_name, card_names, suit_sign
from bot.i18n import Texts
from engine import Played, View


def board(scene: RenderContext, view: View, story: str) -> list[str]:
    texts = scene.texts
    rules = f"<i>{rules_line(texts, scene.table.setup)}</i>"
    return [
        lines(scene.title(), rules, _ratings_line(scene), score_line(scene)),
        lines(*(scene.with_reaction(_seat_line(scene, view, n), n) for n in view.rules.seats)),
        lines(first_lead_line(scene) if _is_opening(view) else "", story),
        lines(stock_line(texts, view), table_lines(texts, view), *_bout_notes(scene, view)),
    ]


def waiting_for(scene: RenderContext, view: View) -> str:
    bout = view.bout
    doing = "lead" if bout.awaits_lead else "defence" if bout.awaits_defence else "throw"
    names = ", ".join(scene.names[seat - 1] for seat in view.to_move)
    return scene.texts(f"waiting-{doing}", names=names, count=len(view.to_move))


def fair_deal_row(context: RenderContext, view: View) -> list[InlineButton]:
    """For the group's table. A hand has it under Rules, so that the cards keep their places."""
    offered = context.table.deal_hash and _is_opening(view)
    return [context.key(TableAction.FAIR_DEAL)] if offered else []


def _ratings_line(context: RenderContext) -> str:
    """Apart from the seats, whose lines already fill a phone's width."""
    rated = [
        f"{name}\u00a0{points_of(rating)}"
        for seat, name in zip(context.table.seats, context.names, strict=True)
        if (rating := context.seat_ratings.get(seat.player_id))
    ]
    return f"⭐ {' · '.join(rated)}" if rated else ""


def _is_opening(view: View) -> bool:
    """A quick opponent may move before the deal is delivered, so this outlasts the first move."""
    if view.seat is None:
        return len(view.moves) < view.rules.players
    return not any(isinstance(event, Played) and event.seat == view.seat for event in view.history)


def stock_line(texts: Texts, view: View) -> str:
    trump = suit_sign(view.trump)
    if not view.stock:
        return texts("board-no-stock", trump=trump)
    card = card_name(texts, view.trump_card)
    return texts("board-stock", trump=trump, count=view.stock, card=card)


def _seat_line(context: RenderContext, view: View, seat: int) -> str:
    texts, bout = context.texts, view.bout
    name = context.seat_name(seat)
    viewer = context.sight.seat
    if context.table.seats[seat - 1].left_at is not None:
        name = texts("seat-stand-in", name=name)
    elif viewer and seat != viewer and seat in view.rules.side_of(viewer):
        name = texts("seat-partner", name=name)
    name = with_side(context.table, seat, name)
    if seat in view.out:
        return texts("seat-out", name=name)
    role = "leader" if seat == bout.leader else "defender" if seat == bout.defender else "other"
    cards = texts("cards", count=view.counts[seat - 1])
    return texts(f"seat-{role}", name=name, cards=cards, who=context.who(seat))


def table_lines(texts: Texts, view: View) -> str:
    bout = view.bout
    if bout.taken:
        return texts("board-taking", cards=card_names(texts, bout.cards))
    return lines(
        texts("board-beaten", cards=beat_names(texts, bout.beaten)) if bout.beaten else "",
        texts("board-unbeaten", cards=card_names(texts, bout.unbeaten)) if bout.unbeaten else "",
    )


def _bout_notes(context: RenderContext, view: View) -> list[str]:
    """What the cards on the table do not tell: who plays a partner's place, and a shown trump."""
    bout = view.bout
    notes = [context.about("board-plays-for", seat) for seat in view.playing_for_partner]
    if bout.shown_by and bout.shown_trump:
        card = card_name(context.texts, bout.shown_trump)
        notes.append(context.about("board-shown", bout.shown_by, card=card))
    return notes
