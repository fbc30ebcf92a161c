"""The buttons that send reactions."""

from bot.chat.page import Button, button
from bot.chat.screens.scene import Scene
from bot.chat.taps import ReactionTap, TableAct
from bot.core.social.model import Reaction


def has_company(scene: Scene) -> bool:
    """Whether the viewer plays with another person."""
    return scene.sight.seat is not None and sum(not s.computer for s in scene.table.seats) > 1


def reaction_keys(scene: Scene) -> list[Button]:
    reactions = Reaction if has_company(scene) else ()
    return [button(r.emoji, ReactionTap(table=scene.table.id, reaction=r)) for r in reactions]


def reactions_footer(scene: Scene) -> list[Button]:
    """Takes the place of the hand's last row."""
    muted = scene.sight.players[scene.sight.player_id or 0].preferences.mute_reactions
    switch = scene.key(TableAct.UNMUTE if muted else TableAct.MUTE)
    return [scene.key(TableAct.FOOTER), *reaction_keys(scene), switch]
