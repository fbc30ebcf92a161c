## Past games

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

## Refusals

refused-no-such-game = Такой партии нет.
refused-players-only = Эту партию могут открыть только её участники.

## On the web

web-outcome-left = Не доиграно
web-no-history = Здесь появятся ваши сыгранные партии.
web-outcome-won = Победа
web-outcome-lost = Поражение
web-outcome-drawn = Ничья
web-the-deal = Карты розданы
web-did-lead = { $name } ходит
web-did-beat = { $name } кроет
web-did-take = { $name } берёт
web-did-add = { $name } подкидывает
web-did-pass = { $name }: { $bout ->
        [beaten] «Бито»
       *[taken] «Пас»
    }
web-did-transfer = { $name } переводит
web-did-show = { $name } показывает
web-did-resign = { $name } сдаётся
web-moves = Ходы
web-step-to-first = К раздаче
web-step-to-back = Предыдущий ход
web-step-to-next = Следующий ход
web-step-to-last = В конец
web-show-hands = Открыть все карты
web-hide-hands = Скрыть чужие карты
web-record-file = Скачать запись партии
