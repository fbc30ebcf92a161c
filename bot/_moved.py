"""Where the names of earlier releases live now, and the import hook that still serves them."""

import sys
import warnings
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

#: By old module. Under `*` is the module that took its place. A name that went elsewhere or was
#: renamed has its own entry: `module`, `:name` or `module:name`.
MOVED: dict[str, dict[str, str]] = {
    "bot.chat.composing": {"Sight": ":TableView"},
    "bot.chat.delivery": {
        "Lanes": "bot.chat.delivery.lanes",
        "Letters": "bot.chat.delivery.letters",
        "Painter": "bot.chat.delivery.painter",
        "Reach": "bot.chat.delivery.reach",
        "Screens": "bot.chat.delivery.screens",
        "Sweeper": "bot.chat.delivery.sweeper",
        "Toasts": "bot.chat.delivery.toasts",
        "Links": "bot.chat.links",
        "Service": "bot.core.service",
        "Tasks": "bot.core.runtime.tasks",
        "Clock": "bot.core.runtime.clock",
    },
    "bot.chat.online": {"Parts": "bot.chat.handlers.visit", "Transaction": "bot.core.store"},
    "bot.chat.tournaments": {
        "Parts": "bot.chat.handlers.visit",
        "Boards": "bot.chat.tournaments.boards",
        "Guides": "bot.chat.tournaments.guides",
        "Pictures": "bot.chat.tournaments.pictures",
        "follow_language": "bot.chat.tournaments.redrawing",
        "redraw": "bot.chat.tournaments.redrawing",
    },
    "bot.cli": {
        "arena": "bot.cli.arena",
        "backup": "bot.cli.backup",
        "export": "bot.cli.export",
        "hint": "bot.cli.hint",
        "replay": "bot.cli.replay",
        "run": "bot.cli.run",
        "sandbox": "bot.cli.sandbox",
        "web": "bot.cli.web",
    },
    "bot.cli.failing": {"*": "bot.cli.errors"},
    "bot.core.admission": {"*": "bot.core.tables.admission"},
    "bot.core.advice": {"*": "bot.core.computer.advice"},
    "bot.core.archive": {"*": "bot.core.history.records"},
    "bot.core.changes": {"*": "bot.core.tables.changes"},
    "bot.core.clocks": {"*": "bot.core.play.clocks", "TIMEOUTS_TO_LEAVE": "bot.core.tables.model"},
    "bot.core.errors": {"*": "bot.core.runtime.errors"},
    "bot.core.faults": {"*": "bot.core.runtime.scheduler"},
    "bot.core.game": {"*": "bot.core.play.model"},
    "bot.core.lobbies": {"*": "bot.core.tables.lobbies"},
    "bot.core.mail": {
        "*": "bot.core.chat_state",
        "Chat": ":KnownChat",
        "Letter": ":OutboxEntry",
        "Incoming": ":InboxEntry",
    },
    "bot.core.names": {"*": "bot.core.players.names"},
    "bot.core.online": {"*": "bot.core"},
    "bot.core.online.accounts": {"*": "bot.core.players.accounts"},
    "bot.core.online.blocks": {
        "*": "bot.core.social.blocks",
        "require_not_banned": "bot.core.groups.bans",
    },
    "bot.core.online.history": {"*": "bot.core.history.games"},
    "bot.core.online.invitations": {"*": "bot.core.social.invitations"},
    "bot.core.online.listings": {"*": "bot.core.tables.listings", "Listing": ":TableListing"},
    "bot.core.online.model": {
        "*": "bot.core.social.model",
        "T": "bot.core.runtime.paging",
        "COMPUTER_OFFER_SECONDS": "bot.core.matchmaking.model",
        "LARGEST_PAGE": "bot.core.runtime.paging",
        "Ticket": "bot.core.matchmaking.model",
        "Answer": ":InvitationAnswer",
        "TableFilter": "bot.core.tables.store",
        "RatingChange": "bot.core.ratings.model",
        "Tally": "bot.core.ratings.model",
        "Window": "bot.core.runtime.paging",
        "Page": "bot.core.runtime.paging:ListPage",
    },
    "bot.core.online.notices": {"*": "bot.core.notices"},
    "bot.core.online.profiles": {"*": "bot.core.players.profiles"},
    "bot.core.online.queue": {"*": "bot.core.matchmaking.queue"},
    "bot.core.online.ratings": {"*": "bot.core.ratings.service"},
    "bot.core.online.reactions": {"*": "bot.core.social.reactions"},
    "bot.core.online.roll_call": {"*": "bot.core.tables.ready_check", "RollCall": ":ReadyCheck"},
    "bot.core.online.skill": {"*": "bot.core.ratings.skill"},
    "bot.core.online.standing": {"*": "bot.core.ratings.stats"},
    "bot.core.online.store": {
        "*": "bot.core.social.model",
        "Tickets": "bot.core.matchmaking.model:TicketRecords",
        "Blocks": ":BlockRecords",
        "PublicTables": "bot.core.tables.store:PublicTableRecords",
        "RatingRecords": "bot.core.ratings.model",
        "GroupScores": "bot.core.ratings.model:GroupScoreRecords",
        "History": "bot.core.history.store:HistoryRecords",
        "AccountRecords": "bot.core.players.store",
        "OnlineRecords": "bot.core.store",
    },
    "bot.core.opening": {"*": "bot.core.tables.factory", "Opening": ":TableFactory"},
    "bot.core.opponents": {"*": "bot.core.computer.players", "Opponents": ":ComputerPlayers"},
    "bot.core.people": {"*": "bot.core.players.model", "Group": "bot.core.groups.model"},
    "bot.core.play": {
        "Play": "bot.core.play.moves",
        "leaving_ends_game": "bot.core.play.moves",
        "running_game": "bot.core.play.moves",
        "require_present": "bot.core.play.moves",
        "require_turn": "bot.core.play.moves",
    },
    "bot.core.preferences": {"*": "bot.core.players.preferences"},
    "bot.core.presence": {"*": "bot.core.play.presence"},
    "bot.core.rates": {"*": "bot.core.runtime.rate_limits"},
    "bot.core.results": {"*": "bot.core.play.results"},
    "bot.core.scheduler": {"*": "bot.core.runtime.scheduler", "Agenda": ":ScheduledJob"},
    "bot.core.seating": {"*": "bot.core.tables.seating"},
    "bot.core.setup": {"*": "bot.core.tables.options"},
    "bot.core.sight": {
        "*": "bot.core.play.view",
        "Sight": ":TableView",
        "sight_of": ":table_view_of",
    },
    "bot.core.store": {
        "Players": "bot.core.players.store:PlayerRecords",
        "Groups": "bot.core.groups.model:GroupRecords",
        "Tables": "bot.core.tables.store:TableRecords",
        "Games": "bot.core.play.store:GameRecords",
        "Results": "bot.core.play.store:ResultRecords",
        "Chats": "bot.core.chat_state:ChatRecords",
        "Screens": "bot.core.chat_state:ScreenRecords",
        "Outbox": "bot.core.chat_state:OutboxRecords",
        "Inbox": "bot.core.chat_state:InboxRecords",
    },
    "bot.core.table": {"*": "bot.core.tables.model", "Kind": ":TableKind"},
    "bot.core.tasks": {"*": "bot.core.runtime.tasks"},
    "bot.core.time": {"*": "bot.core.runtime.clock"},
    "bot.core.tournaments.alarms": {"*": "bot.core.tournaments.timers", "Alarms": ":Timers"},
    "bot.core.tournaments.attendance": {
        "*": "bot.core.tournaments.absence",
        "Attendance": ":AbsenceTracker",
    },
    "bot.core.tournaments.contest": {
        "*": "bot.core.tournaments.model",
        "Reason": ":CancelReason",
        "Part": ":EntrantStatus",
        "Contest": ":TournamentState",
    },
    "bot.core.tournaments.drafts": {
        "*": "bot.core.tournaments.pairing_jobs",
        "Drafts": ":PairingJobs",
    },
    "bot.core.tournaments.entries": {"live_contest": ":live_tournament"},
    "bot.core.tournaments.field": {"*": "bot.core.tournaments.pairing_data"},
    "bot.core.tournaments.knockout": {"Match": ":KnockoutMatch"},
    "bot.core.tournaments.listings": {"Listing": ":TournamentListing"},
    "bot.core.tournaments.matching": {"*": "bot.core.tournaments.swiss_pairing"},
    "bot.core.tournaments.news": {
        "*": "bot.core.tournaments.changes",
        "About": ":NoticeKind",
        "Notice": ":TournamentNotice",
        "News": ":TournamentChanges",
    },
    "bot.core.tournaments.prospects": {
        "*": "bot.core.tournaments.next_step",
        "Step": ":StepKind",
        "Prospect": ":NextStep",
        "prospects": ":next_steps",
    },
    "bot.core.tournaments.regulars": {
        "*": "bot.core.tournaments.series",
        "Regulars": ":SeriesManager",
    },
    "bot.core.tournaments.repeat": {
        "*": "bot.core.tournaments.recurrence",
        "Repeat": ":Recurrence",
    },
    "bot.core.tournaments.schedule": {
        "MOST_FIXTURES": ":MOST_ENTRIES",
        "Fixture": ":ScheduleEntry",
    },
    "bot.core.tournaments.sight": {
        "*": "bot.core.tournaments.view",
        "MatchSight": ":MatchView",
        "TournamentSight": ":TournamentView",
        "Berth": ":TableSlot",
        "tournament_sight": ":tournament_view_of",
        "berth_of": ":table_slot_of",
    },
    "bot.core.tournaments.store": {"HeldNewsRecords": ":DeferredNoticeRecords"},
    "bot.core.turns": {"*": "bot.core.play.turns"},
    "bot.core.visitors": {"*": "bot.core"},
    "bot.core.visitors.linking": {"*": "bot.core.players.linking"},
    "bot.core.visitors.sessions": {"*": "bot.core.players.sessions"},
    "bot.core.visitors.store": {
        "*": "bot.core.players.store",
        "Preferences": ":WebSettings",
        "Kind": ":SessionKind",
        "Link": ":LinkRequest",
        "VisitorRecords": ":SessionRecords",
    },
    "bot.core.visitors.upkeep": {
        "*": "bot.core.players.session_expiry",
        "Upkeep": ":SessionExpiry",
        "look_after_visitors": ":attach_sessions",
    },
    "bot.core.workers": {"*": "bot.core.runtime.workers"},
    "bot.env_file": {"likely_slips": ":likely_mistakes"},
    "bot.pictures.lettering": {"*": "bot.pictures.text"},
    "bot.pictures.sheet": {"*": "bot.pictures.frame"},
    "bot.sandbox.groups": {"GroupLife": ":GroupEvents"},
    "bot.sandbox.page.connection": {"Connection": ":PageConnection"},
    "bot.sandbox.wire": {"*": "bot.sandbox.serializers"},
    "bot.storage.batches": {"*": "bot.storage.access"},
    "bot.storage.chats": {"*": "bot.storage.chat_state"},
    "bot.storage.games": {"*": "bot.storage.play"},
    "bot.storage.mail": {"*": "bot.storage.chat_state"},
    "bot.storage.online": {
        "*": "bot.storage.database",
        "Access": "bot.storage.access",
        "AccountRows": "bot.storage.accounts",
        "PublicTableRows": "bot.storage.tables",
        "TicketRows": "bot.storage.matchmaking",
        "BlockRows": "bot.storage.social",
        "InvitationRows": "bot.storage.social",
        "HistoryRows": "bot.storage.history",
        "GroupScoreRows": "bot.storage.ratings",
        "RatingRows": "bot.storage.ratings",
    },
    "bot.storage.online.accounts": {"*": "bot.storage.accounts"},
    "bot.storage.online.finding": {
        "*": "bot.storage.matchmaking",
        "PublicTableRows": "bot.storage.tables",
    },
    "bot.storage.online.friends": {"*": "bot.storage.social"},
    "bot.storage.online.history": {"*": "bot.storage.history"},
    "bot.storage.online.standing": {"*": "bot.storage.ratings"},
    "bot.storage.people": {"*": "bot.storage.players", "GroupRows": "bot.storage.groups"},
    "bot.storage.pruning": {"LETTERS_KEPT": ":OUTBOX_KEPT"},
    "bot.storage.results": {"*": "bot.storage.play"},
    "bot.storage.tournaments.contests": {"*": "bot.storage.tournaments.state"},
    "bot.storage.tournaments.held": {
        "*": "bot.storage.tournaments.state",
        "HeldNewsRows": ":DeferredNoticeRows",
    },
    "bot.storage.visitors": {"*": "bot.storage.players", "VisitorRows": ":SessionRows"},
    "bot.web.api": {
        "CALLS": "bot.web.api.routes",
        "COMPRESSED_FROM": "bot.web.api.routes",
        "Api": "bot.web.api.routes",
    },
    "bot.web.attendance": {"*": "bot.web.socket.presence", "Attendance": ":PresenceTracker"},
    "bot.web.boards": {
        "*": "bot.web.server.standings_cache",
        "Board": ":CachedStandings",
        "Boards": ":StandingsCache",
        "require_contest": ":require_tournament",
    },
    "bot.web.calls": {"*": "bot.web"},
    "bot.web.calls.friends": {"*": "bot.web.api.social"},
    "bot.web.calls.games": {"*": "bot.web.api.history", "Board": ":LeaderboardRequest"},
    "bot.web.calls.profile": {"*": "bot.web.api.players", "Settings": ":SettingsRequest"},
    "bot.web.calls.queue": {"*": "bot.web.api.matchmaking"},
    "bot.web.calls.registry": {
        "*": "bot.web.api.registry",
        "Call": ":Endpoint",
        "Calls": ":Endpoints",
    },
    "bot.web.calls.session": {"*": "bot.web.api.sessions"},
    "bot.web.calls.tables": {"*": "bot.web.api.tables", "Draft": ":DraftRequest"},
    "bot.web.calls.tournaments": {"*": "bot.web.api.tournaments"},
    "bot.web.choices": {"*": "bot.core.play.selection"},
    "bot.web.connection": {"*": "bot.web.socket.connection"},
    "bot.web.context": {
        "*": "bot.web.server.context",
        "Site": ":WebServices",
        "Visit": ":RequestContext",
    },
    "bot.web.failures": {"*": "bot.web.server.errors"},
    "bot.web.files": {"*": "bot.web.server.files"},
    "bot.web.gate": {"*": "bot.web.server.request_limits", "Gate": ":RequestLimits"},
    "bot.web.health": {"*": "bot.web.server.health"},
    "bot.web.hub": {"*": "bot.web.socket.hub"},
    "bot.web.init_data": {"*": "bot.web.server.init_data"},
    "bot.web.me_feed": {"*": "bot.web.socket.me_feed"},
    "bot.web.messages": {"*": "bot.web.socket.messages", "Question": ":ClientMessage"},
    "bot.web.metrics": {"*": "bot.web.server.metrics", "Figures": ":Metrics"},
    "bot.web.options": {"*": "bot.web.server.options", "Limits": ":SiteLimits"},
    "bot.web.playing": {"*": "bot.web.socket.moves"},
    "bot.web.server": {
        "CLOSING_SECONDS": "bot.web.server.listener",
        "listening": "bot.web.server.listener",
    },
    "bot.web.table_feed": {"*": "bot.web.socket.table_feed"},
    "bot.web.webhook": {"*": "bot.web.server.webhook"},
}


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in MOVED:
            return None
        spec = PathFinder.find_spec(name, path)
        # A folder that an upgrade has left with only its bytecode has no origin.
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _Loader(name, ""), is_package=True)
        spec.loader = _Loader(name, spec.origin)
        return spec


class _Loader(SourceFileLoader):
    """Adds the old names to a module that is still there, or to an empty one in its place."""

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        vars(module)["__getattr__"] = partial(_find, module)


def _find(old: ModuleType, name: str) -> object:
    entry = MOVED[old.__name__]
    successor = entry.get("*", old.__name__)
    if name == "__all__":
        names = {*vars(old), *entry, *vars(import_module(successor))}
        return sorted(one for one in names if one[0].isalpha())
    is_gone = "*" in entry and name[0] != "_" and f"{old.__name__}.{name}" not in MOVED
    if name not in entry and not is_gone:
        raise AttributeError(f"module {old.__name__!r} has no attribute {name!r}")
    module, _, new_name = entry.get(name, "").partition(":")
    module, new_name = module or successor, new_name or name
    found = getattr(import_module(module), new_name)
    message = f"{old.__name__}.{name} is now {module}.{new_name}"
    warnings.warn(message, DeprecationWarning, stacklevel=2)
    return found
