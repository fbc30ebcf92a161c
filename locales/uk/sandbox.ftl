### The chat page of `durak sandbox`. The only variable that the page fills in is $name.

## The page

sandbox-title = Дурень: пісочниця
sandbox-tagline = Ви граєте за всіх. Усе лишається на цьому комп’ютері.
sandbox-offline = Пісочниця не відповідає. Під’єднуємося…
sandbox-chats = Чати
sandbox-web-table = Вебстіл
sandbox-add-user = Додати гравця
sandbox-page-language = Мова сторінки
sandbox-theme = Світла чи темна тема

## A chat

sandbox-group = Група
sandbox-private = особистий чат із ботом
sandbox-bot = бот
sandbox-chat-menu = Налаштування чату
sandbox-client-language = Мова Telegram цього гравця
sandbox-block = Заблокувати бота
sandbox-unblock = Розблокувати
sandbox-promote = Зробити бота адміністратором
sandbox-demote = Забрати в бота права адміністратора
sandbox-mute = Заборонити ботові писати
sandbox-unmute = Дозволити ботові писати
sandbox-remove = Вилучити бота з групи
sandbox-add = Додати бота
sandbox-about = Що вміє цей бот?
sandbox-not-started = Бот не зможе сюди писати, доки { $name } не натисне «Розпочати».
sandbox-start = Розпочати
sandbox-writing-as = Ви —
sandbox-placeholder = Повідомлення
sandbox-placeholder-as = Пише { $name }
sandbox-send = Надіслати
sandbox-commands = Команди
sandbox-no-commands = У цьому чаті бот не має команд.
sandbox-reply = Відповісти
sandbox-cancel-reply = Скасувати відповідь
sandbox-only-you = Бачите лише ви
sandbox-edited = змінено
sandbox-joined = { $name } тепер у групі
sandbox-left = { $name } більше не в групі
sandbox-group-changed = У групі щось змінилося

## Toasts

sandbox-ok = Гаразд
sandbox-copied = Скопійовано
sandbox-unanswered = Бот не відповів на натискання.
sandbox-refused = Не вдалося.
sandbox-telegram-only = Це працює лише у справжньому Telegram.

## Faults

sandbox-faults = Збої
sandbox-faults-next = Зірвати три наступні запити бота
sandbox-fault-429 = Флуд: чекати 5 секунд
sandbox-fault-500 = Помилка сервера
sandbox-fault-502 = Сторінка помилки проксі
sandbox-faults-lasting = Доки не вимкнете
sandbox-fault-random = Зривати кожен п’ятий запит
sandbox-fault-limits = Ліміти Telegram на надсилання
sandbox-faults-ephemeral = Повідомлення, які бачить хтось один
sandbox-fault-vanish = Прибрати їх усі зараз
sandbox-fault-lost = Губити нові
sandbox-fault-counted = Ураховувати їх у лімітах
sandbox-fault-old-server = Старий сервер: показувати всім
sandbox-fault-clear = Вимкнути всі збої
sandbox-faults-403 = Щоб отримати 403, заблокуйте або вилучіть бота в меню чату.
sandbox-faults-refused = Останні невдалі запити
