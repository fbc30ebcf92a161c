### The queue for a seat, and removing someone from a lobby.

button-next = ✋ Я на очереди
button-unqueue = Выйти из очереди
button-durak-leaves = Дурак уступает место: нет
button-durak-stays = Дурак уступает место: да
queue-line = ✋ На очереди: { $names }
queue-durak-leaves = <i>Дурак уступает место.</i>
queue-gives-up = 🔄 { $who ->
        [you] Вы уступаете место и встаёте в конец очереди.
       *[other] { $name } уступает место.
    }
queue-own-place = ✋ Вы в очереди за стол { $table }, ваш номер — { $place }. Позову, когда освободится место.
lobby-queue-offer = Ваша очередь! Место ждёт минуту: нажмите <b>Сесть</b>, чтобы играть.
lobby-queue-offered = Места с ⏳ минуту ждут своих игроков: нажмите <b>Сесть</b>, чтобы занять своё.
lobby-queue-waits = Зову следующего из очереди. У игроков с ⏳ есть минута, чтобы сесть.
lobby-removed = Хозяин убирает вас из-за этого стола.
mention-for-next = ✋ { $name }, ваша очередь за столом { $table }. Нажмите <b>Играть здесь</b> в течение минуты, чтобы занять место.
toast-queued = Вы в очереди, ваш номер — { $place }. Позову, когда освободится место.
toast-unqueued = Вы больше не в очереди.
toast-durak-leaves = После партии или матча дурак уступает место следующему в очереди.
toast-durak-stays = Дурак остаётся за столом. Очередь ждёт свободного места.
queue-left-silent = ⌛ Место за столом { $table } ждало вас минуту. Вы больше не в очереди.
queue-left-closed = За столом { $table } больше не играют, очередь распущена.
refused-no-queue-here = За этот стол нет очереди.
refused-already-queued = Вы в очереди, ваш номер — { $place }. Подождите, пока вам предложат место.
refused-queue-has-seat = У вас уже есть место за этим столом.
refused-seat-is-free = Есть свободное место. Нажмите «Сесть».
refused-queue-full = Очередь заполнена: ждут уже { $limit }. Создайте ещё один стол.
refused-queue-moved = У этой партии уже есть реванш, и очередь теперь там.
refused-not-queued = Вас нет в очереди.
refused-seat-given-up = Ваше место достаётся следующему. Вы встанете в конец очереди, когда кто-нибудь из остальных предложит реванш.
refused-rule-after-loss = Отменить это правило сразу после своего проигрыша нельзя.

## Removing

button-players = Игроки
button-remove-player = ✖ Убрать: { $name }
button-let-back = ↩ Пустить обратно: { $name }
players-help = Тот, кого вы уберёте, узнает об этом и не вернётся ни за этот стол, ни на реванш, пока вы не разрешите.
toast-removed = Игрок убран из-за стола.
toast-let-back = Игрок снова может сесть.
removed = Хозяин убирает вас из-за стола { $table }.
removed-in-group = { $name }, хозяин убирает вас из-за стола { $table }.
refused-removed = Хозяин не пускает вас за этот стол. Можно создать свой.
refused-not-removable = Этого игрока уже нет за столом.
refused-invitee-removed = Хозяин не пускает этого игрока за стол.

## On the web

web-queue = Очередь
web-queue-join = Я на очереди
web-queue-leave = Выйти из очереди
web-queue-place = Ваш номер в очереди — { $place }
web-queue-next = На очереди: { $names }
web-queue-durak-leaves = Дурак уступает место
web-queue-durak-stays = Очередь ждёт свободного места
web-queue-gives-up = { $who ->
        [you] Вы уступаете место и встаёте в конец очереди.
       *[other] { $name } уступает место.
    }
web-queue-take-seat = Занять место
web-queue-offered = Ваша очередь: место ждёт вас минуту.
web-queue-left-silent = Место ждало вас минуту. Вы больше не в очереди.
web-queue-left-closed = За тем столом больше не играют, очередь распущена.
web-queue-left-playing = У вас началась другая партия, поэтому вы больше не в очереди.
web-lobby-removed = Хозяин убирает вас из-за этого стола.
web-lobby-queued = Когда место освободится, его предложат вам по очереди.
web-players = Игроки
web-remove = Убрать
web-remove-title = { $name }: убрать из-за стола?
web-remove-text = Игрок узнает об этом и не вернётся ни за этот стол, ни на реванш, пока вы не разрешите.
web-removed = Хозяин убирает вас из-за стола.
web-removed-note = не пускаем
web-let-back = Пустить
