## Which table is meant

button-table = Стол { $table } · { $variant } · { $host }
which-table-join = За какой стол садитесь?
which-table-leave = Из-за какого стола выходите?
which-table-start = За каким столом раздать?
which-table-cancel = Какой стол закрыть?
which-table-show = Какой стол показать?

## A lobby

lobby-players = <b>Игроков: { $count } из { $seats }</b>
lobby-host = 👑 { $name }
lobby-seated = ▫️ { $name }
lobby-held = ⏳ { $name }
lobby-waiting = Нажмите <b>Сесть</b>, чтобы играть. Карты придут вам в личный чат со мной.
lobby-ready = Места ещё есть, но хозяин стола уже может нажать <b>Начать</b>. Когда стол заполнится, партия начнётся сама.
lobby-seated-here = Вы за столом. Когда партия начнётся, карты придут сюда.
lobby-unreachable = ⚠️ { $names }: нажмите <b>Открыть личный чат</b>, а там — «Запустить», иначе я не смогу прислать карты.
lobby-alone-here = Ждём игроков. Чтобы отправить другу ссылку, нажмите <b>Поделиться</b>. Когда стол заполнится, партия начнётся сама.
lobby-still-there = 🔔 <b>Вы здесь?</b> Пора начинать. Ответьте в течение минуты, чтобы сохранить место.
lobby-checking = Пора начинать. У игроков с ⏳ есть минута, чтобы подтвердить, что они здесь.
lobby-checking-group = Пора начинать. Игроки с ⏳, если вы здесь, нажмите <b>Сесть</b> в течение минуты.
lobby-listed = 🌍 Для всех: стол есть среди открытых, сесть или посмотреть может любой.
lobby-unlisted = 🔒 По ссылке: среди открытых столов его нет.
button-share = Поделиться
button-invite = ✉️ Позвать
button-list = Для всех
button-unlist = По ссылке
button-still-here = Я здесь
options-sets = <b>Во что играем?</b> Выбирает хозяин стола.
options-customs = Нажмите, чтобы включить или выключить.
options-first = Можно отдать его тому, кто сел за стол 1-м, 2-м и так далее.
options-table = 👤 — места, ∞ — без таймера.
lobby-other-games = 💡 Это простой дурак: по пять карт, без подкидывания. Если вы привыкли к шести, хозяин стола может сменить игру кнопкой ниже.
button-join = Сесть
button-leave = Выйти
button-start = Начать
button-options = ⚙️ Настройки
button-computers = 🤖 Добавить бота
button-remove-computers = Убрать ботов
button-open-chat = Открыть личный чат
button-back = ‹ Назад
toast-seated = Вы за столом. Карты придут в личный чат.
toast-dealt = Партия началась! Ваши карты — в личном чате.
toast-left = Вы вышли из-за стола.
come-to-join = { $name }, остался один шаг: откройте личный чат и нажмите «Запустить». Я сразу посажу вас за стол.
come-for-hand = { $name }, я не могу прислать вам карты. Откройте личный чат и нажмите «Запустить».

## A rematch

lobby-rematch = Реванш! Места с ⏳ минуту ждут своих игроков: нажмите <b>Сесть</b>, чтобы занять своё.
lobby-rematch-asked = Вы предлагаете реванш. У остальных есть минута, чтобы согласиться.
result-rematch-open = 🔁 За столом { $table } ждут реванша. Нажмите <b>Реванш</b>, чтобы сесть.
button-rematch = 🔁 Реванш
lobby-rematch-off = Реванша не будет: больше никто не играет. Можно подождать здесь другого соперника или выйти.
lobby-rematch-off-group = Реванша не будет, места свободны. Нажмите <b>Сесть</b>, чтобы играть.
button-decline-rematch = Отклонить реванш
toast-rematch-declined = Вы отклонили реванш.

## Cancelling and closing

table-cancelled = Стол { $table } закрыт.
closed-cancelled = Этот стол закрыли.
closed-deserted = Все игроки ушли, и стол закрылся.
closed-expired = Здесь долго ничего не происходило, и стол закрылся.
closed-broken = Извините, запись этой партии повреждена, и доиграть её нельзя. Она никому не засчитана.
closed-started-without-you = Эта партия началась без вас.
closed-not-watching = Вы больше не смотрите эту партию.
closed-you-left = Вы покинули партию. Вашими картами доигрывает бот, итог появится здесь.
cancel-game-question = <b>Прервать партию для всех?</b> Результата не будет, и продолжить её не получится.
button-cancel-game-yes = Да, прервать
button-cancel-game-no = Нет, пусть играют
closed-by-admin = Партия прервана администратором группы и никому не засчитывается.
closed-by-named-admin = Администратор группы { $name } прерывает партию. Она никому не засчитывается.

## Lists of tables

tables-title-open = 🔎 <b>Открытые столы</b>: { $count }
tables-title-running = 👁 <b>Идут партии</b>: { $count }
tables-entry = <b>Стол { $table }</b> · { $rules }
tables-no-open = Сейчас никто не ждёт игроков. Создайте стол, и он появится здесь.
tables-no-running = Сейчас нет партий, которые можно посмотреть.
tables-none-fit = Подходящих столов нет. Нажмите на фильтр, чтобы изменить его.
tables-tab-open = Ждут игроков
tables-tab-running = Уже играют
filter-any-game = Все игры
filter-any-seats = 👤 Все
filter-clock-any = ⏱ Все
filter-clock-on = С таймером
filter-clock-off = Без таймера
button-join-table = За стол { $table } · { $host }
button-watch-table = 👁 Стол { $table } · { $host }
button-refresh = 🔄 Обновить
games-title = 🗂 <b>Мои игры</b>
games-none = Сейчас вы не сидите ни за одним столом.
games-lobby = Стол { $table } · ждём игроков
games-playing = Стол { $table } · идёт партия
games-your-turn = Стол { $table } · ваш ход
games-invitation = ✉️ Вас зовёт { $name }

## Following a link to a table

cannot-join-closed = Этот стол уже закрыт, но можно найти другой.
cannot-join-over = Эта партия уже закончилась, но можно начать другую.
cannot-join-started = Эта партия уже началась, и мест нет. Можно посмотреть её или найти другую.
cannot-join-full = За этим столом нет мест. Игроки подтверждают участие, так что через минуту место может освободиться.
seat-lost = ⌛ За столом { $table } пора было начинать, но вы не ответили за минуту, и ваше место освободилось.
come-still-there = { $name }, пора начинать партию. Вы здесь? Откройте личный чат в течение минуты, чтобы сохранить место.
come-seat-lost = { $name }, вы не ответили, и ваше место освободилось. Чтобы сесть снова, откройте личный чат.
button-watch = 👁 Смотреть
button-try-again = Попробовать снова
button-sit-again = Сесть снова

## Changed options

lobby-changed =
    ⚠️ <b>Настройки изменились.</b>
    Было: { $was }
    Стало: <b>{ $now }</b>
lobby-agree = Играете с такими настройками?
lobby-agree-soon = Играете с такими настройками? Ответьте в течение минуты, чтобы сохранить место.
lobby-agree-group = Игроки с ⏳, если вы согласны, нажмите <b>Сесть</b>.
lobby-agree-group-soon = Игроки с ⏳, если вы согласны, нажмите <b>Сесть</b> в течение минуты.
lobby-agreeing = Ждём, когда игроки с ⏳ согласятся с новыми настройками.
lobby-full = Все места заняты. Хозяин стола может нажать <b>Начать</b>.
lobby-no-seat = Все места заняты или ждут своих игроков.
button-agree = Согласиться
toast-options-changed = Настройки изменились. Посмотрите их, прежде чем сесть за стол.

## Refusals

refused-host-lists = Открыть стол для всех или скрыть его может только хозяин.
refused-table-full = За этим столом все места заняты.
refused-table-closed = Этот стол уже закрыт.
refused-already-started = Эта партия уже началась.
refused-already-seated = Вы уже за столом.
refused-not-seated = Вас нет за этим столом.
refused-seats-held = Свободные места ещё минуту ждут игроков прошлой партии.
refused-no-table-of-yours = Сейчас вы не сидите ни за одним столом.
refused-lobby-is-open = Вы уже создали здесь стол.
refused-table-limit = Вы уже сидите за { $limit } столами. Сначала доиграйте или выйдите из-за одного.
refused-too-few-players = Нужны хотя бы двое. Подождите друга или добавьте бота.
refused-too-many-seated = Всем не хватит места: игроков за столом уже { $count }.
refused-host-only = Это может сделать только хозяин стола или администратор.
refused-host-starts = Партию начинает хозяин стола. Через { $seconds } с сможет любой игрок.
refused-bystander-start = Сначала сядьте за стол.
refused-rematch-for-players = Предложить реванш может только участник партии.
refused-table-unavailable = Этот стол вам недоступен.
refused-checking-seats = Стол ждёт, пока игроки подтвердят свои места. Это займёт не больше минуты.

## On the web: open tables

web-public = Показывать среди открытых столов
web-open-table = Создать стол
web-show-lobbies = Сесть
web-show-games = Смотреть
web-filter-any = Все
web-filter-clock-on = С таймером
web-filter-clock-off = Без таймера
web-no-lobbies = Сейчас нет таких столов со свободными местами.
web-no-games = Сейчас никто не играет за таким столом.
web-join = Сесть

## On the web: a lobby

web-table = Стол
web-lobby = { $variant } дурак
web-free-seat = Свободно
web-seat-held = ждём ответа
web-you = вы
web-host = хозяин
web-lobby-join = За этим столом есть место для вас.
web-lobby-confirm = Место останется за вами ещё { $time }. Играете?
web-lobby-held = Ждём ответа остальных: { $time }
web-lobby-players = Ждём игроков. Когда все места займут, партия начнётся сама.
web-lobby-start = Можно начать сейчас или подождать ещё игроков.
web-lobby-host = Ждём, когда хозяин стола начнёт партию.
web-confirm-seat = Играю
web-start = Начать
web-leave = Выйти
web-cancel-table = Закрыть стол
web-invite-friends = Позвать друзей
web-invitation-link = Ссылка-приглашение
web-copy = Копировать
web-copied = Ссылка скопирована.
web-copy-yourself = Здесь нельзя скопировать кнопкой. Выделите ссылку и скопируйте её сами.
web-share = Поделиться
web-share-text = Сыграем в дурака?
web-add-computer = Добавить бота
web-remove-computers = Убрать ботов
web-seat-lost = Вы не ответили вовремя, и место за столом освободилось.
web-closed-cancelled = Этот стол закрыли.
web-closed-deserted = Все игроки ушли, и стол закрылся.
web-closed-expired = За этим столом слишком долго не играли, и он закрылся.
web-closed-broken = Запись этой партии повреждена, продолжить её нельзя.
web-lobby-changed = Настройки изменились
web-lobby-agreeing = Ждём, когда остальные согласятся с новыми настройками.
web-lobby-full = Все места заняты или ждут своих игроков.
web-lobby-ready = Все места заняты. Можно начинать.
web-closed-by-admin = Партия прервана администратором группы и никому не засчитывается.
web-closed-by-named-admin = Администратор группы { $name } прерывает партию. Она никому не засчитывается.

## On the web: a rematch

web-lobby-rematch-off = Реванша не будет: больше никто не играет. Можно подождать здесь другого соперника или выйти.
web-decline-rematch = Отклонить
web-rematch = Реванш
web-accept-rematch = Принять реванш
web-to-rematch = Перейти к реваншу
