## Words of the game

game-name = Дурень
language-name = Українська
# The codes of other languages whose speakers get this one, until they choose or have their own.
language-also-for = { "" }
nameless = Гравець
rank-11 = В
rank-12 = Д
rank-13 = К
rank-14 = Т
# The letters on drawn cards, also in the chat's pictures: latin or cyrillic.
web-card-alphabet = cyrillic
cards = { $count ->
        [one] { $count } карта
        [few] { $count } карти
       *[many] { $count } карт
    }
seconds = { $count } с
minutes = { $count } хв
hours = { $count } год
table-title = 🃏 Стіл { $table }
move-lead = Ходити: { $cards }
move-beat = Крити: { $cards }
move-take = Беру
move-add = Підкинути { $cards }
move-pass = { $bout ->
        [beaten] Бито
       *[taken] Пас
    }
move-transfer = Перевести: { $cards }
move-show = Показати { $cards }
move-resign = Здатися

## Everywhere on the web

web-title = Дурень
web-sections = Розділи
web-tab-play = Грати
web-tab-leaders = Найкращі
web-back = Назад
web-home = На головну
web-close = Закрити
web-cancel = Скасувати
web-save = Зберегти
web-retry = Повторити
web-loading = Завантаження…
web-previous = Попередня сторінка
web-next = Наступна сторінка
web-page = { $page } з { $pages }
web-reconnecting = Немає зв’язку. Під’єднуємося…
web-offline-error = Немає зв’язку. Спробуйте трохи згодом.
web-crashed = На сторінці щось зламалося. З вашими партіями все гаразд.
web-bad-link = Це посилання нікуди не веде. Перевірте, чи його скопійовано повністю.
web-awaited-elsewhere = На вас чекають за столом →
web-nameless = Гравець
web-guest-name = Гість { $number }
web-rank =
    { $rank ->
        [J] В
        [Q] Д
        [K] К
        [A] Т
       *[other] { $rank }
    }
web-seconds = { $count } с
web-minutes = { $count } хв
web-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карти
       *[many] { $count } карт
    }
web-games =
    { $count ->
        [one] { $count } партія
        [few] { $count } партії
       *[many] { $count } партій
    }
