## Words of the game

game-name = Дурак
language-name = Русский
# The codes of other languages whose speakers get this one, until they choose or have their own.
language-also-for = be hy kk ky tg uz
nameless = Игрок
rank-11 = В
rank-12 = Д
rank-13 = К
rank-14 = Т
# The letters on drawn cards, also in the chat's pictures: latin or cyrillic.
web-card-alphabet = cyrillic
cards = { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
seconds = { $count } с
minutes = { $count } мин
hours = { $count } ч
table-title = 🃏 Стол { $table }
move-lead = Ходить: { $cards }
move-beat = Крыть: { $cards }
move-take = Беру
move-add = Подкинуть { $cards }
move-pass = { $bout ->
        [beaten] Бито
       *[taken] Пас
    }
move-transfer = Перевести: { $cards }
move-show = Показать { $cards }
move-resign = Сдаться

## Everywhere on the web

web-title = Дурак
web-sections = Разделы
web-tab-play = Играть
web-tab-leaders = Лучшие
web-back = Назад
web-home = На главную
web-close = Закрыть
web-cancel = Отмена
web-save = Сохранить
web-retry = Повторить
web-loading = Загрузка…
web-previous = Предыдущая страница
web-next = Следующая страница
web-page = { $page } из { $pages }
web-reconnecting = Нет связи. Подключаемся…
web-offline-error = Нет связи. Попробуйте чуть позже.
web-crashed = На странице что-то сломалось. Ваши партии в сохранности.
web-bad-link = Эта ссылка никуда не ведёт. Проверьте, целиком ли она скопирована.
web-awaited-elsewhere = Вас ждут за столом →
web-nameless = Игрок
web-guest-name = Гость { $number }
web-rank =
    { $rank ->
        [J] В
        [Q] Д
        [K] К
        [A] Т
       *[other] { $rank }
    }
web-seconds = { $count } с
web-minutes = { $count } мин
web-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
web-games =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
