## Everywhere on the site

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

## Home

web-tagline = Избавьтесь от карт: у кого они останутся, тот и дурак.
web-play-now = Быстрая игра
web-my-games = Мои игры
web-your-turn = Вас ждут
web-computer = Игра с компьютером
web-computer-about = Три уровня и подсказки
web-create = Создать стол
web-create-about = Свои правила и ссылка для друзей
web-tables = Открытые столы
web-tables-about = Сесть или посмотреть
web-friends = Соперники
web-friends-about = Позвать тех, с кем вы играли
web-history = История
web-history-about = Ваши партии по ходам
web-rules = Правила
web-rules-about = Научиться за две минуты
web-to-sandbox = Открыть чаты песочницы

## Quick match and the computer

web-searching = Ищем соперника
web-search-about = Партия начнётся, как только кто-нибудь найдётся.
web-search-offer = Пока никого. Подождите ещё или сыграйте с компьютером.
web-search-over = Поиск остановлен.
web-search-again = Искать снова
web-level = Уровень
web-level-easy = Новичок
web-level-medium = Любитель
web-level-expert = Мастер
web-computer-note = Без таймера и без рейтинга. Компьютер не видит ваших карт.
web-deal = Раздать

## A table’s options

web-options = Настройки стола
web-option-variant = Игра
web-variant-simple = Простой
web-variant-throw-in = Подкидной
web-variant-transfer = Переводной
web-about-simple = По пять карт. Ходят одной, тремя или пятью, подкидывать нельзя.
web-about-throw-in = По шесть карт. Можно подкидывать карты тех достоинств, что на столе.
web-about-transfer = Подкидной, в котором ход можно перевести картой того же достоинства.
web-option-seats = Мест
web-option-deck = Карт в колоде
web-option-clock = Время на ход
web-clock-none = Нет
web-no-clock = без таймера
web-option-taking = Отбивающийся берёт
web-taking-all = Весь ход
web-taking-unbeaten = Только неотбитые
web-option-opening = Карт до первого отбоя
web-opening-six = Не больше 6
web-opening-five = Не больше 5
web-option-throwers = Кто подкидывает
web-throwers-all = Все
web-throwers-neighbours = Соседи
web-option-passing = Пас
web-passing-auto = Автоматически
web-passing-manual = Вручную
web-about-auto = Кому нечего подкинуть, тот пасует сразу.
web-about-manual = Каждый сам нажимает «Пас», так что быстрый пас ничего не выдаёт.
web-public = Показывать среди открытых столов
web-open-table = Создать стол

## Open tables

web-show-lobbies = Сесть
web-show-games = Смотреть
web-filter-any = Все
web-filter-clock-on = С таймером
web-filter-clock-off = Без таймера
web-no-lobbies = Сейчас нет таких столов со свободными местами.
web-no-games = Сейчас никто не играет за таким столом.
web-join = Сесть

## A lobby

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
web-add-computer = Добавить компьютер
web-remove-computers = Убрать компьютеры
web-seat-lost = Вы не ответили вовремя, и место за столом освободилось.
web-closed-cancelled = Этот стол закрыли.
web-closed-deserted = Все игроки ушли, и стол закрылся.
web-closed-expired = За этим столом слишком долго не играли, и он закрылся.
web-closed-broken = Запись этой партии повреждена, продолжить её нельзя.

## Friends

web-recent = Недавние соперники
web-no-friends = Здесь появятся те, с кем вы играли. Чтобы сыграть с другом, создайте стол и отправьте ему ссылку.
web-invite = Позвать
web-invitation-sent = Приглашение отправлено.
web-invitations = Приглашения
web-invited-toast = { $name } зовёт вас сыграть. Ответить можно на вкладке «Играть».
web-accept = Принять
web-decline = Отклонить
web-declined = { $name } сейчас не может играть.
web-block = Заблокировать: { $name }
web-unblock = Разблокировать
web-blocked = Чёрный список
