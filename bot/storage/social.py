"""Rows of blocks and invitations."""

from dataclasses import replace

from bot.core.social.model import Invitation
from bot.storage.access import Queries
from bot.storage.encoding import RowCodec

_INVITATION = RowCodec(Invitation, ["id"])


class BlockRows(Queries):
    async def put(self, player_id: int, other_id: int, blocked: bool) -> None:
        add = "INSERT OR IGNORE INTO blocks VALUES (?, ?)"
        remove = "DELETE FROM blocks WHERE player_id = ? AND other_id = ?"
        await self._db.write(add if blocked else remove, player_id, other_id)

    async def made_by(self, player_id: int) -> list[int]:
        return await self._db.column("SELECT other_id FROM blocks WHERE player_id = ?", player_id)

    async def either_way(self, player_id: int) -> set[int]:
        sql = (
            "SELECT other_id FROM blocks WHERE player_id = :player"
            " UNION ALL SELECT player_id FROM blocks WHERE other_id = :player"
        )
        return set(await self._db.column(sql, player=player_id))


class InvitationRows(Queries):
    async def get(self, invitation_id: int) -> Invitation | None:
        return next(iter(await self._where("id", invitation_id)), None)

    async def add(self, invitation: Invitation) -> Invitation:
        sql = f"INSERT INTO invitations ({_INVITATION.columns}) VALUES ({_INVITATION.marks})"
        [(new_id,)] = await self._db.write(f"{sql} RETURNING id", *_INVITATION.dump(invitation))
        return replace(invitation, id=new_id)

    async def save(self, invitation: Invitation) -> None:
        sql = "UPDATE invitations SET answer = ? WHERE id = ?"
        await self._db.write(sql, invitation.answer, invitation.id)

    async def sent_by(self, player_id: int) -> list[Invitation]:
        return await self._where("sender_id", player_id)

    async def sent_to(self, player_id: int) -> list[Invitation]:
        return await self._where("recipient_id", player_id)

    async def _where(self, column: str, value: int) -> list[Invitation]:
        sql = f"SELECT id, {_INVITATION.columns} FROM invitations WHERE {column} = ? ORDER BY id"
        return [_INVITATION.load(row[1:], id=row[0]) for row in await self._db.rows(sql, value)]
