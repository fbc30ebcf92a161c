## Greetings and help

welcome =
    🃏 <b>Дурак</b>

    Избавьтесь от карт: у кого они останутся, тот и дурак.
welcome-learn = Никогда не играли? Научу за пять минут: /learn
more-title = 🃏 <b>Столы, турниры и настройки</b>
friends-by-link = Чтобы сыграть с тем, кого здесь ещё нет, <b>создайте стол</b> и отправьте ссылку.
which-game = <b>В какого дурака вы играете?</b> Я запомню, а поменять можно в настройках.
search-other-games = 💡 Это простой дурак: по пять карт, без подкидывания. Привыкли к шести? Выберите ниже подкидного или переводного.
simple-basics = 💡 <b>Это простой дурак:</b> по пять карт, и никто не подкидывает. Ходят одной картой, <b>тройкой</b> (пара и любая карта: 6 6 + 8) или <b>пятком</b> (две пары и любая: 7 7 8 8 + 9).
overloaded = 🐢 Сейчас играет много людей, и мои сообщения могут задерживаться.
overloaded-use-web = 🐢 Сейчас играет много людей, и мои сообщения могут задерживаться. За <b>веб-столом</b> те же игры идут без задержек.
new-game-in-private =
    С друзьями можно сыграть двумя способами.

    <b>Создайте стол</b> здесь и отправьте им ссылку или откройте его для всех.

    Или <b>добавьте меня в группу</b>, и я создам стол там. Карты придут каждому в личный чат.
new-game-no-groups = Чтобы сыграть с друзьями, <b>создайте стол</b> здесь и отправьте им ссылку или откройте его для всех.
open-on-web = Нажмите кнопку, чтобы перейти за веб-стол { $table }.
no-table-here = Здесь пока нет ни одного стола.
not-understood = Я понимаю только кнопки и команды. /hand покажет ваши карты, а /help — всё остальное.
help-private =
    <b>Здесь</b>
    /start — меню
    /play — найти соперника
    /computer — игра с компьютером
    /friends — друзья: кого можно позвать
    /puzzle — задача дня; /puzzles — ещё задачи
    /learn — уроки для новичка
    /tables — открытые столы и партии
    /newgame — стол для друзей; /newgame 2x2 — пара на пару
    /tournaments — турниры
    /games — мои игры и приглашения
    /hand — снова показать карты
    /resign — сдаться
    /stats, /top — моя статистика и лучшие игроки
    /history — сыгранные партии
    /alert — позвать один раз, когда кто-то ищет игру
    /notify — какие группы зовут меня за стол
    /report — пожаловаться на имя или игрока
    /name — имя, которое видят другие
    /rules — правила
    /settings, /language — мои настройки
    /privacy — скачать или удалить мои данные
button-home = ‹ Меню
button-play = ⚡ Быстрая игра
button-tables = 🔎 Открытые столы
button-create = ➕ Создать стол
button-games = 🗂 Мои игры
button-games-open = 🗂 Мои игры · { $count }
button-more = ☰ Ещё
button-variant = 🃏 Выбрать игру
button-profile = 👤 Профиль
button-name = ✏️ Моё имя
button-stats = 📊 Статистика
button-top = 🏅 Лучшие игроки
button-history = 📜 История
button-opponents = Соперники
button-blocked = 🚫 Чёрный список
button-privacy = 🔐 Мои данные
button-new = Новая игра
button-help = Помощь
# In two languages, for someone who cannot read this one.
button-language = 🌐 Язык · Language
button-settings = Настройки
button-add-to-group = 👥 Играть в группе
button-play-computer = 🤖 С компьютером
button-computer = 🤖 Уровень бота
button-web-home = 🎴 Веб-стол
button-deal = Раздать

## What Telegram shows about the bot

bot-description-no-groups = Карточный дурак — бесплатно и без регистрации. Найдите соперника, сыграйте с компьютером или позовите друга по ссылке. Простой, подкидной и переводной, от 2 до 6 игроков.
bot-about = Дурак с друзьями, соперниками онлайн или компьютером: простой, подкидной и переводной.
bot-description = Карточный дурак — бесплатно и без регистрации. Найдите соперника, сыграйте с компьютером, позовите друга по ссылке или добавьте меня в группу и отправьте /newgame, чтобы играть там. Простой, подкидной и переводной, от 2 до 6 игроков.
command-start = Меню
command-computer = Игра с компьютером
command-newgame = Создать стол
command-join = Сесть за стол
command-startgame = Раздать карты
command-table = Снова показать стол
command-hand = Снова прислать мои карты
command-leave = Выйти из-за стола
command-resign = Сдаться
command-cancel = Закрыть стол
command-rules = Правила
command-settings = Настройки
command-language = Язык
command-help = Все команды
command-play = Найти соперника
command-tables = Открытые столы и партии
command-stats = Моя статистика
command-top = Лучшие игроки
command-history = Мои сыгранные партии
command-name = Сменить имя
command-privacy = Мои данные: скачать или удалить

## On the web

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
web-friends = Друзья
web-friends-about = Кто здесь и кого можно позвать
web-history = История
web-rules = Правила
web-learn-about = Уроки и правила
web-never-played = Ни разу не играли? Научитесь
web-to-sandbox = Открыть чаты песочницы
