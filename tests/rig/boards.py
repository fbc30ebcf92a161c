"""Quick results for the boards."""


async def lose(chat, /, loser, winner, games=1, **where):
    for _ in range(games):
        table = await chat.deal(winner, loser, variant="simple", **where)
        async with chat.service.store.transaction() as tx:
            player = (await tx.chats.get(loser.id)).player_id
            seat = (await tx.tables.get(table)).number_of(player)
            await chat.service.play.leave(tx, table, seat)
        await chat.wait()
