## Which table is meant

button-table = Стіл { $table } · { $variant } · { $host }
which-table-join = За який стіл сідаєте?
which-table-leave = З-за якого столу встаєте?
which-table-start = За яким столом роздати?
which-table-cancel = Який стіл закрити?
which-table-show = Який стіл показати?

## A lobby

lobby-players = <b>Гравців: { $count } з { $seats }</b>
lobby-host = 👑 { $name }
lobby-seated = ▫️ { $name }
lobby-held = ⏳ { $name }
lobby-waiting = Натисніть <b>Сісти</b>, щоб грати. Карти надійдуть в особистий чат зі мною.
lobby-ready = Місця ще є, але господар столу вже може натиснути <b>Почати</b>. Коли стіл заповниться, партія почнеться сама.
lobby-seated-here = Ви за столом. Коли партія почнеться, карти надійдуть сюди.
lobby-unreachable = ⚠️ { $names }: натисніть <b>Особистий чат</b>, а там — «Розпочати», інакше я не зможу надіслати карти.
lobby-alone-here = Чекаємо на гравців. Щоб надіслати друзям посилання, натисніть <b>Поділитися</b>. Коли стіл заповниться, партія почнеться сама.
lobby-still-there = 🔔 <b>Ви тут?</b> Час починати. Відгукніться протягом хвилини, щоб зберегти місце.
lobby-checking = Час починати. Гравці з ⏳ мають хвилину, щоб підтвердити, що вони тут.
lobby-checking-group = Час починати. Гравці з ⏳, якщо ви тут, натисніть <b>Сісти</b> протягом хвилини.
lobby-listed = 🌍 Для всіх: стіл є серед відкритих, сісти чи подивитися може будь-хто.
lobby-unlisted = 🔒 За посиланням: серед відкритих столів його немає.
button-share = Поділитися
button-invite = ✉️ Запросити
button-list = Для всіх
button-unlist = За посиланням
button-still-here = Я тут
options-sets = <b>У що граємо?</b> Обирає господар столу.
options-customs = Натисніть, щоб увімкнути або вимкнути.
options-first = Можна віддати його тому, хто сів за стіл 1-м, 2-м і так далі.
options-table = 👤 — місця, ∞ — без таймера.
lobby-other-games = 💡 Це простий дурень: по п’ять карт, без підкидання. Якщо ви звикли до шести, господар столу може змінити гру кнопкою нижче.
button-join = Сісти
button-leave = Вийти
button-start = Почати
button-options = ⚙️ Налаштування
button-computers = 🤖 Додати бота
button-remove-computers = Прибрати ботів
button-open-chat = Особистий чат
button-back = ‹ Назад
toast-seated = Ви за столом. Карти надійдуть в особистий чат.
toast-dealt = Партія почалася! Ваші карти — в особистому чаті.
toast-left = Ви встали з-за столу.
come-to-join = { $name }, лишився один крок: відкрийте особистий чат і натисніть «Розпочати». Я одразу посаджу вас за стіл.
come-for-hand = { $name }, я не можу надіслати вам карти. Відкрийте особистий чат і натисніть «Розпочати».

## A rematch

lobby-rematch = Реванш! Місця з ⏳ хвилину чекають на своїх гравців: натисніть <b>Сісти</b>, щоб зайняти своє.
lobby-rematch-asked = Ви пропонуєте реванш. Інші мають хвилину, щоб погодитися.
result-rematch-open = 🔁 За столом { $table } чекають на реванш. Натисніть <b>Реванш</b>, щоб сісти.
button-rematch = 🔁 Реванш
lobby-rematch-off = Реваншу не буде: більше ніхто не грає. Можна зачекати тут на іншого суперника або вийти.
lobby-rematch-off-group = Реваншу не буде, місця вільні. Натисніть <b>Сісти</b>, щоб грати.
button-decline-rematch = Відхилити реванш
toast-rematch-declined = Ви відхилили реванш.

## Cancelling and closing

table-cancelled = Стіл { $table } закрито.
closed-cancelled = Цей стіл закрито.
closed-deserted = Усі гравці пішли, тож стіл закрито.
closed-expired = Тут довго нічого не відбувалося, тож стіл закрито.
closed-broken = Вибачте, запис цієї партії пошкоджено, і дограти її не вийде. Її нікому не зараховано.
closed-started-without-you = Ця партія почалася без вас.
closed-not-watching = Ви більше не дивитеся цю партію.
closed-you-left = Ви залишили партію. Вашими картами дограє бот, підсумок з’явиться тут.
cancel-game-question = <b>Перервати партію для всіх?</b> Результату не буде, і продовжити її не вийде.
button-cancel-game-yes = Так, перервати
button-cancel-game-no = Ні, хай грають
closed-by-admin = Адміністратор групи перериває партію. Її нікому не зараховано.
closed-by-named-admin = Адміністратор групи { $name } перериває партію. Її нікому не зараховано.

## Lists of tables

tables-title-open = 🔎 <b>Відкриті столи</b>: { $count }
tables-title-running = 👁 <b>Тривають партії</b>: { $count }
tables-entry = <b>Стіл { $table }</b> · { $rules }
tables-no-open = Зараз ніхто не чекає на гравців. Створіть стіл, і він з’явиться тут.
tables-no-running = Зараз немає партій, які можна подивитися.
tables-none-fit = Таких столів немає. Натисніть на фільтр, щоб змінити його.
tables-tab-open = Є місця
tables-tab-running = Уже грають
filter-any-game = Усі ігри
filter-any-seats = 👤 Усі
filter-clock-any = ⏱ Усі
filter-clock-on = З таймером
filter-clock-off = Без таймера
button-join-table = За стіл { $table } · { $host }
button-watch-table = 👁 Стіл { $table } · { $host }
button-refresh = 🔄 Оновити
games-title = 🗂 <b>Мої ігри</b>
games-none = Зараз ви не сидите за жодним столом.
games-lobby = Стіл { $table } · чекаємо на гравців
games-playing = Стіл { $table } · триває партія
games-your-turn = Стіл { $table } · ваш хід
games-invitation = ✉️ Вас кличе { $name }

## Following a link to a table

cannot-join-closed = Цей стіл уже закрито, але можна знайти інший.
cannot-join-over = Ця партія вже скінчилася, але можна почати іншу.
cannot-join-started = Ця партія вже почалася, і місць немає. Можна подивитися її або знайти іншу.
cannot-join-full = За цим столом немає місць. Гравці підтверджують участь, тож за хвилину місце може звільнитися.
seat-lost = ⌛ За столом { $table } був час починати, але ви не відповіли за хвилину, і ваше місце звільнилося.
come-still-there = { $name }, час починати партію. Ви тут? Відкрийте особистий чат протягом хвилини, щоб зберегти місце.
come-seat-lost = { $name }, ви не відповіли, і ваше місце звільнилося. Щоб сісти знову, відкрийте особистий чат.
button-watch = 👁 Дивитися
button-try-again = Спробувати ще раз
button-sit-again = Сісти знову

## Changed options

lobby-changed =
    ⚠️ <b>Налаштування змінилися.</b>
    Було: { $was }
    Стало: <b>{ $now }</b>
lobby-agree = Граєте з такими налаштуваннями?
lobby-agree-soon = Граєте з такими налаштуваннями? Дайте відповідь протягом хвилини, щоб зберегти місце.
lobby-agree-group = Гравці з ⏳, якщо ви згодні, натисніть <b>Сісти</b>.
lobby-agree-group-soon = Гравці з ⏳, якщо ви згодні, натисніть <b>Сісти</b> протягом хвилини.
lobby-agreeing = Чекаємо, доки гравці з ⏳ погодяться на нові налаштування.
lobby-full = Усі місця зайнято. Господар столу може натиснути <b>Почати</b>.
lobby-no-seat = Усі місця зайняті або чекають на своїх гравців.
button-agree = Погодитися
toast-options-changed = Налаштування змінилися. Перегляньте їх, перш ніж сісти за стіл.

## Refusals

refused-host-lists = Відкрити стіл для всіх або сховати його може лише господар.
refused-table-full = За цим столом усі місця зайнято.
refused-table-closed = Цей стіл уже закрито.
refused-already-started = Ця партія вже почалася.
refused-already-seated = Ви вже за столом.
refused-not-seated = Вас немає за цим столом.
refused-seats-held = Вільні місця ще хвилину чекають на гравців минулої партії.
refused-no-table-of-yours = Зараз ви не сидите за жодним столом.
refused-lobby-is-open = Ви вже створили тут стіл.
refused-table-limit = Ви вже сидите за { $limit } столами. Спершу дограйте або встаньте з-за одного.
refused-too-few-players = Потрібно щонайменше двоє. Зачекайте на друга або додайте бота.
refused-too-many-seated = Усім не вистачить місця: гравців за столом уже { $count }.
refused-host-only = Це може зробити лише господар столу або адміністратор.
refused-host-starts = Партію починає господар столу. Через { $seconds } с зможе будь-який гравець.
refused-bystander-start = Спершу сядьте за стіл.
refused-rematch-for-players = Запропонувати реванш може лише учасник партії.
refused-table-unavailable = Цей стіл вам недоступний.
refused-checking-seats = Стіл чекає, доки гравці підтвердять свої місця. Це триватиме щонайбільше хвилину.

## On the web: open tables

web-public = Показувати серед відкритих столів
web-open-table = Створити стіл
web-show-lobbies = Сісти
web-show-games = Дивитися
web-filter-any = Усі
web-filter-clock-on = З таймером
web-filter-clock-off = Без таймера
web-no-lobbies = Зараз немає таких столів із вільними місцями.
web-no-games = Зараз ніхто не грає за таким столом.
web-join = Сісти

## On the web: a lobby

web-table = Стіл
web-lobby = { $variant } дурень
web-free-seat = Вільно
web-seat-held = чекаємо відповіді
web-you = ви
web-host = господар
web-lobby-join = За цим столом є місце для вас.
web-lobby-confirm = Місце чекатиме на вас ще { $time }. Граєте?
web-lobby-held = Чекаємо на відповідь інших: { $time }
web-lobby-players = Чекаємо на гравців. Коли всі місця займуть, партія почнеться сама.
web-lobby-start = Можна почати зараз або зачекати на інших гравців.
web-lobby-host = Чекаємо, доки господар столу почне партію.
web-confirm-seat = Граю
web-start = Почати
web-leave = Вийти
web-cancel-table = Закрити стіл
web-invite-friends = Запросити друзів
web-invitation-link = Посилання-запрошення
web-copy = Копіювати
web-copied = Посилання скопійовано.
web-copy-yourself = Тут не можна скопіювати кнопкою. Виділіть посилання і скопіюйте його самі.
web-share = Поділитися
web-share-text = Зіграймо в дурня?
web-add-computer = Додати бота
web-remove-computers = Прибрати ботів
web-seat-lost = Ви не відповіли вчасно, і місце за столом звільнилося.
web-closed-cancelled = Цей стіл закрито.
web-closed-deserted = Усі гравці пішли, тож стіл закрито.
web-closed-expired = За цим столом надто довго не грали, тож його закрито.
web-closed-broken = Запис цієї партії пошкоджено, продовжити її не вийде.
web-lobby-changed = Налаштування змінилися
web-lobby-agreeing = Чекаємо, доки інші погодяться на нові налаштування.
web-lobby-full = Усі місця зайняті або чекають на своїх гравців.
web-lobby-ready = Усі місця зайнято. Можна починати.
web-closed-by-admin = Адміністратор групи перериває партію. Її нікому не зараховано.
web-closed-by-named-admin = Адміністратор групи { $name } перериває партію. Її нікому не зараховано.

## On the web: a rematch

web-lobby-rematch-off = Реваншу не буде: більше ніхто не грає. Можна зачекати тут на іншого суперника або вийти.
web-decline-rematch = Відхилити
web-rematch = Реванш
web-accept-rematch = Прийняти реванш
web-to-rematch = До реваншу
