## The quick match

search-title = 🔎 <b>Ищу соперника</b> · { $variant }
search-waited = Ожидание: { $time }
search-hint = Как только он найдётся, карты придут сюда.
search-offer = Пока никого. Я продолжаю искать, но можно сразу сыграть с компьютером.
search-stopped = Поиск остановлен.
search-nobody = Соперник не нашёлся, поиск остановлен. Попробуйте ещё раз, сыграйте с компьютером или создайте стол, чтобы вас нашли другие.
button-stop-search = Отмена
button-search-again = ⚡ Искать снова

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

## At a table's door

door-closed = Этот стол уже закрыт, но можно найти другой.
door-over = Эта партия уже закончилась, но можно начать другую.
door-started = Эта партия уже началась, и мест нет. Можно посмотреть её или найти другую.
door-full = За этим столом нет мест. Игроки подтверждают участие, так что через минуту место может освободиться.
seat-lost = ⌛ За столом { $table } пора было начинать, но вы не ответили за минуту, и ваше место освободилось.
come-still-there = { $name }, пора начинать партию. Вы здесь? Откройте личный чат в течение минуты, чтобы сохранить место.
come-seat-lost = { $name }, вы не ответили, и ваше место освободилось. Чтобы сесть снова, откройте личный чат.
button-watch = 👁 Смотреть
button-try-again = Попробовать снова
button-sit-again = Сесть снова
refused-host-lists = Открыть стол для всех или скрыть его может только хозяин.

## Friends

opponents-title = 👥 <b>Недавние соперники</b>
opponents-help = Нажмите на имя, чтобы позвать игрока за стол или заблокировать его.
opponents-none = Здесь появятся те, с кем вы сыграете, и их можно будет позвать снова.
person =
    👤 <b>{ $name }</b>

    Приглашение создаст стол для вас двоих. Заблокированный игрок не попадётся вам в быстрой игре и не сможет вас звать. Ему об этом не сообщат.
invite-whom = ✉️ Кого позвать за стол { $table }? Это ваши недавние соперники.
blocked-title = 🚫 <b>Чёрный список</b>
blocked-help = Нажмите на имя, чтобы разблокировать игрока.
blocked-none = Вы никого не заблокировали.
invitation = ✉️ <b>{ $name }</b> зовёт сыграть в дурака.
invitation-declined = { $name } отклоняет ваше приглашение.
invitation-after-decline = Приглашение отклонено, { $name } об этом узнает.
invitation-after-mute = Приглашение отклонено, и новых не будет. Включить их снова можно в настройках.
invitation-after-block = { $name } теперь в чёрном списке: не сможет вас звать и не попадётся в быстрой игре.
share-table = Позвать за стол { $table }
share-bot = Предложить сыграть в дурака
share-no-table = Своего стола у вас сейчас нет, поэтому отправится ссылка на бота.
button-accept = Принять
button-decline = Отклонить
button-no-invitations = 🔕 Не звать меня
button-block = 🚫 Заблокировать
toast-invited = Приглашение отправлено.
toast-unblocked = Игрок разблокирован.
refused-nobody-to-invite = Здесь можно позвать тех, с кем вы уже играли, но таких пока нет. Остальных зовите кнопкой «Поделиться».

## Reactions

button-reactions = 🙂
button-footer = ‹
button-mute = 🔕
button-unmute = 🔔
toast-reacted = Отправлено: { $emoji }
toast-reactions-mute = Реакции других игроков скрыты.
toast-reactions-unmute = Реакции других игроков снова видны.

## Standing

date = { $day }.{ $month }.{ $year }
profile-trophies = <b>Награды</b>: { $medals }
profile-trophy = { $medal } { $format ->
        [arena] Арена
        [swiss] Швейцарка
       *[knockout] На вылет
    } · { $variant } · { $date }
stats-title = 📊 <b>Статистика</b> · { $name }
stats-none = Сыгранных партий пока нет.
stats-tally = { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }, { $won ->
        [one] { $won } победа
        [few] { $won } победы
       *[many] { $won } побед
    }, { $lost ->
        [one] { $lost } поражение
        [few] { $lost } поражения
       *[many] { $lost } поражений
    }
stats-drawn = { $drawn ->
        [0] { "" }
        [one] , { $drawn } ничья
        [few] , { $drawn } ничьи
       *[many] , { $drawn } ничьих
    }
stats-total = Всего: { $tally }
stats-people = С людьми: { $tally }
stats-computers = С компьютером: { $tally }
stats-streak = 🔥 Партий подряд без поражений: { $count }
stats-rating = <b>{ $variant }</b>: ⭐{ $points } · { $rank }-е место
stats-unrated = <b>{ $variant }</b>: рейтинга пока нет
stats-provisional = <i>Рейтинг со знаком ? пока неточный: мало партий.</i>
top-title = 🏅 <b>Лучшие игроки</b> · { $variant }
top-none = Пока никто не сыграл достаточно рейтинговых партий.
top-you = У вас { $rank }-е место, ⭐{ $points }
top-group-title = 🏅 <b>Кто здесь реже всех в дураках</b>
top-group-line = { $place } { $name } · в дураках { $lost } из { $games }
top-group-none = Здесь ещё не сыграно ни одной партии.
top-reigning = 🤡 { $count ->
        [one] Действующий дурак
       *[other] Действующие дураки
    }: <b>{ $names }</b>

## History

history-title = 📜 <b>Сыгранные партии</b>: { $count }
history-none = Здесь будут ваши партии: их можно пересмотреть или скачать.
history-help = Нажмите на стол, чтобы пересмотреть партию.
history-entry = { $mark } <b>Стол { $table }</b> · { $variant } · { $date }
history-against = { $count ->
        [one] соперник
       *[other] соперники
    }: { $names }
button-past-game = { $mark } Стол { $table }
history-game = 📜 <b>Стол { $table }</b> · { $date }
history-step = 📜 <b>Стол { $table }</b> · { $step ->
        [0] раздача
       *[other] ход { $step } из { $last }
    }
history-record = Запись партии за столом { $table }: колода и все ходы. <code>durak replay</code> проверит ходы и сверит колоду с хешем раздачи.
button-steps = ▶️ Пересмотреть
button-record = 💾 Скачать

## The result's picture: plain text

picture-title = Дурак · { $variant }
picture-verdict = { $count ->
        [0] Ничья
       *[other] В дураках: { $names }
    }
picture-left = не доиграно

## A player's name and data

name-question =
    ✏️ Другие игроки видят вас как <b>{ $name }</b>, а ваш юзернейм не видят никогда.

    Чтобы сменить имя, пришлите мне новое, не длиннее { $limit } символов.
name-changed = Теперь другие игроки видят вас как <b>{ $name }</b>.
button-old-name = Вернуть имя из Telegram
privacy =
    🔐 <b>Что я о вас храню</b>

    • Ваш id и имя в Telegram, выбранное имя, язык и настройки.
    • Ваши партии: кто где сидел, колоду и ходы.
    • Рейтинги, итоги турниров, счёт и баны в группах, чёрный список.
    • Приглашения — сутки.

    Другие игроки видят ваше имя, рейтинги и результаты, но не юзернейм и не id. Ваши сообщения я храню, только пока их обрабатываю.
privacy-export = Ваши данные. Карты каждой партии — в её записи: /history.
privacy-erase =
    <b>Удалить все ваши данные?</b>

    Имя, рейтинги, история и настройки исчезнут навсегда, а в идущих партиях вы сдадитесь. У других игроков партии с вами останутся, но без вашего имени.
privacy-erased = Ваши данные удалены. Если отправите /start, начнёте с чистого листа.
button-export = 💾 Скачать
button-erase = 🗑 Удалить
button-erase-yes = Да, удалить
button-erase-no = Нет, оставить
guest-not-linked = Ничего не привязано.
