### The queue for a seat, and removing someone from a lobby.

button-next = ✋ Стати в чергу
button-unqueue = Вийти з черги
button-durak-leaves = Дурень звільняє місце: ні
button-durak-stays = Дурень звільняє місце: так
queue-line = ✋ У черзі: { $names }
queue-durak-leaves = <i>Дурень звільняє місце.</i>
queue-gives-up = 🔄 { $who ->
        [you] Ви звільняєте місце і стаєте в кінець черги.
       *[other] { $name } звільняє місце.
    }
queue-own-place = ✋ Ви в черзі за стіл { $table }, ваш номер — { $place }. Покличу, коли звільниться місце.
lobby-queue-offer = Ваша черга! Місце чекає хвилину: натисніть <b>Сісти</b>, щоб грати.
lobby-queue-offered = Місця з ⏳ хвилину чекають на своїх гравців: натисніть <b>Сісти</b>, щоб зайняти своє.
lobby-queue-waits = Кличу наступних із черги. Гравці з ⏳ мають хвилину, щоб сісти.
lobby-removed = Господар прибирає вас з-за цього столу.
mention-for-next = ✋ { $name }, ваша черга за столом { $table }. Натисніть <b>Грати тут</b> протягом хвилини, щоб зайняти місце.
toast-queued = Ви в черзі, ваш номер — { $place }. Покличу, коли звільниться місце.
toast-unqueued = Ви більше не в черзі.
toast-durak-leaves = Після партії чи матчу дурень звільняє місце для наступного в черзі.
toast-durak-stays = Дурень лишається за столом. Черга чекає на вільне місце.
queue-left-silent = ⌛ Місце за столом { $table } чекало на вас хвилину. Ви більше не в черзі.
queue-left-closed = За столом { $table } більше не грають, чергу розпущено.
refused-no-queue-here = За цей стіл немає черги.
refused-already-queued = Ви в черзі, ваш номер — { $place }. Зачекайте, доки вам запропонують місце.
refused-queue-has-seat = Ви вже маєте місце за цим столом.
refused-seat-is-free = Є вільне місце. Натисніть «Сісти».
refused-queue-full = Черга повна: чекають уже { $limit }. Створіть ще один стіл.
refused-queue-moved = Ця партія вже має реванш, і черга тепер там.
refused-not-queued = Вас немає в черзі.
refused-seat-given-up = Ваше місце дістається наступному. Ви станете в кінець черги, коли хтось з інших запропонує реванш.
refused-rule-after-loss = Скасувати це правило одразу після своєї поразки не можна.

## Removing

button-players = Гравці
button-remove-player = ✖ Прибрати: { $name }
button-let-back = ↩ Пустити назад: { $name }
players-help = Гравець, якого ви приберете, дізнається про це й не повернеться ні за цей стіл, ні на реванш, доки ви не дозволите.
toast-removed = Гравця прибрано з-за столу.
toast-let-back = Гравець знову може сісти.
removed = Господар прибирає вас з-за столу { $table }.
removed-in-group = { $name }, господар прибирає вас з-за столу { $table }.
refused-removed = Вас прибрано з-за цього столу рішенням господаря. Можна створити свій.
refused-not-removable = Цього гравця вже немає за столом.
refused-invitee-removed = Цього гравця прибрано з-за столу рішенням господаря.

## On the web

web-queue = Черга
web-queue-join = Стати в чергу
web-queue-leave = Вийти з черги
web-queue-place = Ваш номер у черзі — { $place }
web-queue-next = У черзі: { $names }
web-queue-durak-leaves = Дурень звільняє місце
web-queue-durak-stays = Черга чекає на вільне місце
web-queue-gives-up = { $who ->
        [you] Ви звільняєте місце і стаєте в кінець черги.
       *[other] { $name } звільняє місце.
    }
web-queue-take-seat = Зайняти місце
web-queue-offered = Ваша черга: місце чекає на вас хвилину.
web-queue-left-silent = Місце чекало на вас хвилину. Ви більше не в черзі.
web-queue-left-closed = За тим столом більше не грають, чергу розпущено.
web-queue-left-playing = У вас почалася інша партія, тому ви більше не в черзі.
web-lobby-removed = Господар прибирає вас з-за цього столу.
web-lobby-queued = Коли місце звільниться й дійде ваша черга, його запропонують вам.
web-players = Гравці
web-remove = Прибрати
web-remove-title = { $name }: прибрати з-за столу?
web-remove-text = Гравець дізнається про це й не повернеться ні за цей стіл, ні на реванш, доки ви не дозволите.
web-removed = Господар прибирає вас з-за столу.
web-removed-note = не пускаємо
web-let-back = Пустити
