## Greetings and help

welcome =
    🃏 <b>Дурень</b>

    Позбудьтеся карт: у кого вони лишаться, той і дурень.
welcome-learn = Ніколи не грали? Навчу за п’ять хвилин: /learn
more-title = 🃏 <b>Столи, турніри й налаштування</b>
friends-by-link = Щоб зіграти з тими, кого тут ще немає, <b>створіть стіл</b> і надішліть їм посилання.
which-game = <b>У якого дурня ви граєте?</b> Я запам’ятаю, а змінити можна в налаштуваннях.
search-other-games = 💡 Це простий дурень: по п’ять карт, без підкидання. Звикли до шести? Оберіть нижче підкидного чи перевідного.
simple-basics = 💡 <b>Це простий дурень:</b> по п’ять карт, і ніхто не підкидає. Ходять однією картою, <b>трійкою</b> (пара й будь-яка карта: 6 6 + 8) або <b>п’ятіркою</b> (дві пари й будь-яка: 7 7 8 8 + 9).
overloaded = 🐢 Зараз грає багато людей, тож мої повідомлення можуть запізнюватися.
overloaded-use-web = 🐢 Зараз грає багато людей, тож мої повідомлення можуть запізнюватися. За <b>вебстолом</b> ті самі ігри йдуть без затримок.
new-game-in-private =
    З друзями можна зіграти двома способами.

    <b>Створіть стіл</b> тут і надішліть їм посилання або відкрийте його для всіх.

    Або <b>додайте мене до групи</b>, і я створю стіл там. Карти кожен отримає в особистому чаті.
new-game-no-groups = Щоб зіграти з друзями, <b>створіть стіл</b> тут і надішліть їм посилання або відкрийте його для всіх.
open-on-web = Натисніть кнопку, щоб перейти за вебстіл { $table }.
no-table-here = Тут ще немає жодного столу.
not-understood = Я розумію лише кнопки й команди. /hand покаже ваші карти, а /help — усе інше.
help-private =
    <b>Тут</b>
    /start — меню
    /play — знайти суперника
    /computer — гра з комп’ютером
    /friends — друзі: кого можна покликати
    /puzzle — задача дня; /puzzles — ще задачі
    /learn — уроки для новачків
    /tables — відкриті столи й партії
    /newgame — стіл для друзів; /newgame 2x2 — пара на пару
    /tournaments — турніри
    /games — мої ігри та запрошення
    /hand — знову показати карти
    /resign — здатися
    /stats, /top — моя статистика й найкращі гравці
    /history — зіграні партії
    /alert — покликати один раз, коли хтось шукає гру
    /notify — які групи кличуть мене за стіл
    /report — поскаржитися на ім’я чи гравця
    /name — ім’я, яке бачать інші
    /rules — правила
    /settings, /language — мої налаштування
    /privacy — завантажити або видалити мої дані
button-home = ‹ Меню
button-play = ⚡ Швидка гра
button-tables = 🔎 Відкриті столи
button-create = ➕ Створити стіл
button-games = 🗂 Мої ігри
button-games-open = 🗂 Мої ігри · { $count }
button-more = ☰ Ще
button-variant = 🃏 Обрати гру
button-profile = 👤 Профіль
button-name = ✏️ Моє ім’я
button-stats = 📊 Статистика
button-top = 🏅 Найкращі
button-history = 📜 Історія
button-opponents = Суперники
button-blocked = 🚫 Чорний список
button-privacy = 🔐 Мої дані
button-new = Нова гра
button-help = Довідка
# In two languages, for someone who cannot read this one.
button-language = 🌐 Мова · Language
button-settings = Налаштування
button-add-to-group = 👥 Грати в групі
button-play-computer = 🤖 З комп’ютером
button-computer = 🤖 Рівень бота
button-web-home = 🎴 Вебстіл
button-deal = Роздати

## What Telegram shows about the bot

bot-description-no-groups = Карткова гра «Дурень» — безплатно й без реєстрації. Знайдіть суперника, зіграйте з комп’ютером або запросіть друга за посиланням. Простий, підкидний і перевідний, від 2 до 6 гравців.
bot-about = Дурень із друзями, суперниками онлайн чи комп’ютером: простий, підкидний і перевідний.
bot-description = Карткова гра «Дурень» — безплатно й без реєстрації. Знайдіть суперника, зіграйте з комп’ютером, запросіть друга за посиланням або додайте мене до групи й надішліть /newgame, щоб грати там. Простий, підкидний і перевідний, від 2 до 6 гравців.
command-start = Меню
command-computer = Гра з комп’ютером
command-newgame = Створити стіл
command-join = Сісти за стіл
command-startgame = Роздати карти
command-table = Знову показати стіл
command-hand = Знову надіслати мої карти
command-leave = Встати з-за столу
command-resign = Здатися
command-cancel = Закрити стіл
command-rules = Правила
command-settings = Налаштування
command-language = Мова
command-help = Усі команди
command-play = Знайти суперника
command-tables = Відкриті столи й партії
command-stats = Моя статистика
command-top = Найкращі гравці
command-history = Мої зіграні партії
command-name = Змінити ім’я
command-privacy = Мої дані: завантажити або видалити

## On the web

web-tagline = Позбудьтеся карт: у кого вони лишаться, той і дурень.
web-play-now = Швидка гра
web-my-games = Мої ігри
web-your-turn = На вас чекають
web-computer = Гра з комп’ютером
web-computer-about = Три рівні й підказки
web-create = Створити стіл
web-create-about = Свої правила й посилання для друзів
web-tables = Відкриті столи
web-tables-about = Сісти або подивитися
web-friends = Друзі
web-friends-about = Хто тут і кого можна покликати
web-history = Історія
web-rules = Правила
web-learn-about = Уроки та правила
web-never-played = Ніколи не грали? Навчіться
web-to-sandbox = Відкрити чати пісочниці
