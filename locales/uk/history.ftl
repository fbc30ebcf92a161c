## Past games

history-title = 📜 <b>Зіграні партії</b>: { $count }
history-none = Тут будуть ваші партії: їх можна переглянути або завантажити.
history-help = Натисніть на стіл, щоб переглянути партію.
history-entry = { $mark } <b>Стіл { $table }</b> · { $variant } · { $date }
history-against = { $count ->
        [one] суперник
       *[other] суперники
    }: { $names }
button-past-game = { $mark } Стіл { $table }
history-game = 📜 <b>Стіл { $table }</b> · { $date }
history-step = 📜 <b>Стіл { $table }</b> · { $step ->
        [0] роздача
       *[other] хід { $step } з { $last }
    }
history-record = Запис партії за столом { $table }: колода й усі ходи. <code>durak replay</code> перевірить ходи та звірить колоду з хешем роздачі.
button-steps = ▶️ Переглянути
button-record = 💾 Завантажити

## Refusals

refused-no-such-game = Такої партії немає.
refused-players-only = Цю партію можуть відкрити лише її учасники.

## On the web

web-outcome-left = Не дограно
web-no-history = Тут з’являться ваші зіграні партії.
web-outcome-won = Перемога
web-outcome-lost = Поразка
web-outcome-drawn = Нічия
web-the-deal = Карти роздано
web-did-lead = { $name } ходить
web-did-beat = { $name } криє
web-did-take = { $name } бере
web-did-add = { $name } підкидає
web-did-pass = { $name }: { $bout ->
        [beaten] «Бито»
       *[taken] «Пас»
    }
web-did-transfer = { $name } переводить
web-did-show = { $name } показує
web-did-resign = { $name } здається
web-moves = Ходи
web-step-to-first = До роздачі
web-step-to-back = Попередній хід
web-step-to-next = Наступний хід
web-step-to-last = У кінець
web-show-hands = Відкрити всі карти
web-hide-hands = Сховати чужі карти
web-record-file = Завантажити запис партії
