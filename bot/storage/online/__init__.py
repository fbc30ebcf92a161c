"""Rows of online play."""

from bot.storage.access import Access
from bot.storage.online.accounts import AccountRows
from bot.storage.online.finding import PublicTableRows, TicketRows
from bot.storage.online.friends import BlockRows, InvitationRows
from bot.storage.online.history import HistoryRows
from bot.storage.online.standing import GroupScoreRows, RatingRows


class OnlineRows:
    def __init__(self, db: Access) -> None:
        self.tickets = TicketRows(db)
        self.blocks = BlockRows(db)
        self.invitations = InvitationRows(db)
        self.public_tables = PublicTableRows(db)
        self.ratings = RatingRows(db)
        self.group_scores = GroupScoreRows(db)
        self.history = HistoryRows(db)
        self.accounts = AccountRows(db)
