### The chat page of `durak sandbox`. The only variable that the page fills in is $name.

## The page

sandbox-title = Дурак: песочница
sandbox-tagline = Вы играете за всех. Всё остаётся на этом компьютере.
sandbox-offline = Песочница не отвечает. Подключаемся…
sandbox-chats = Чаты
sandbox-web-table = Веб-стол
sandbox-add-user = Добавить игрока
sandbox-page-language = Язык страницы
sandbox-theme = Светлая или тёмная тема

## A chat

sandbox-group = Группа
sandbox-private = личный чат с ботом
sandbox-bot = бот
sandbox-chat-menu = Настройки чата
sandbox-client-language = Язык Telegram у этого игрока
sandbox-block = Заблокировать бота
sandbox-unblock = Разблокировать
sandbox-promote = Сделать бота администратором
sandbox-demote = Снять с бота права администратора
sandbox-mute = Запретить боту писать
sandbox-unmute = Разрешить боту писать
sandbox-remove = Удалить бота из группы
sandbox-add = Добавить бота
sandbox-about = Что умеет этот бот?
sandbox-not-started = Бот не сможет сюда писать, пока { $name } не нажмёт «Запустить».
sandbox-start = Запустить
sandbox-writing-as = Вы —
sandbox-placeholder = Сообщение
sandbox-placeholder-as = Пишет { $name }
sandbox-send = Отправить
sandbox-commands = Команды
sandbox-no-commands = В этом чате у бота нет команд.
sandbox-reply = Ответить
sandbox-cancel-reply = Отменить ответ
sandbox-only-you = Видно только вам
sandbox-edited = изменено
sandbox-joined = { $name } теперь в группе
sandbox-left = { $name } больше не в группе
sandbox-group-changed = В группе что-то изменилось

## Toasts

sandbox-ok = ОК
sandbox-copied = Скопировано
sandbox-unanswered = Бот не ответил на нажатие.
sandbox-refused = Не получилось.
sandbox-telegram-only = Это работает только в настоящем Telegram.

## Faults

sandbox-faults = Сбои
sandbox-faults-next = Сорвать три следующих запроса бота
sandbox-fault-429 = Флуд: ждать 5 секунд
sandbox-fault-500 = Ошибка сервера
sandbox-fault-502 = Страница ошибки прокси
sandbox-faults-lasting = Пока не выключите
sandbox-fault-random = Срывать каждый пятый запрос
sandbox-fault-limits = Лимиты Telegram на отправку
sandbox-faults-ephemeral = Сообщения, видные одному
sandbox-fault-vanish = Убрать их все сейчас
sandbox-fault-lost = Терять новые
sandbox-fault-counted = Учитывать их в лимитах
sandbox-fault-old-server = Старый сервер: показывать всем
sandbox-fault-clear = Выключить все сбои
sandbox-faults-403 = Чтобы получить 403, заблокируйте или удалите бота в меню чата.
sandbox-faults-refused = Последние неудачные запросы
