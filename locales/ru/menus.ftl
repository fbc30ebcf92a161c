## Greetings and help

welcome =
    🃏 <b>Дурак</b>

    Избавьтесь от карт: у кого они останутся, тот и дурак. Научиться можно за одну партию: я всегда подскажу, что делать дальше.
overloaded = 🐢 Сейчас играет много людей, и мои сообщения могут задерживаться.
overloaded-use-web = 🐢 Сейчас играет много людей, и мои сообщения могут задерживаться. За <b>веб-столом</b> те же игры идут без задержек.
introduction =
    🃏 Привет! Со мной играют в <b>дурака</b>: простого, подкидного и переводного.

    Нажмите <b>Новая игра</b> или отправьте /newgame и зовите друзей. Стол будет здесь, а карты придут каждому в личный чат.
new-game-in-private =
    С друзьями можно сыграть двумя способами.

    <b>Создайте стол</b> здесь и отправьте им ссылку или откройте его для всех.

    Или <b>добавьте меня в группу</b>, и я создам стол там. Карты придут каждому в личный чат.
new-game-anonymous = Я не вижу, кто пишет. Нажмите на кнопку, чтобы создать стол от своего имени.
no-table-here = Здесь пока нет ни одного стола.
not-understood = Я понимаю только кнопки и команды. /hand покажет ваши карты, а /help — всё остальное.
help-private =
    <b>Здесь</b>
    /start — меню
    /play — найти соперника
    /computer — игра с компьютером
    /tables — открытые столы и партии
    /newgame — стол для друзей
    /tournaments — турниры
    /games — мои игры и приглашения
    /hand — снова показать карты
    /resign — сдаться
    /stats, /top — моя статистика и лучшие игроки
    /history — сыгранные партии
    /opponents — позвать или заблокировать соперника
    /name — имя, которое видят другие
    /rules — правила
    /settings, /language — мои настройки
    /privacy — скачать или удалить мои данные
help-group =
    <b>В группе</b>
    /newgame — создать стол (можно добавить <i>подкидной</i> или <i>переводной</i>)
    /join — сесть за стол
    /startgame — раздать карты
    /table — снова показать стол
    /hand — прислать мои карты в личный чат
    /leave — выйти из-за стола
    /resign — сдаться
    /cancel — закрыть стол (хозяин или администратор)
    /top, /stats — счёт группы и моя статистика
    /newtournament — создать турнир
    /enter — записаться на него
    /starttournament — начать его сейчас
    /tournaments — турниры группы
    /rules — правила
    /settings, /language — для администраторов
button-home = ‹ Меню
button-play = ⚡ Быстрая игра
button-tables = 🔎 Открытые столы
button-create = ➕ Создать стол
button-games = 🗂 Мои игры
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
button-language = 🌐 Язык
button-settings = Настройки
button-add-to-group = 👥 Играть в группе
button-play-computer = 🤖 С компьютером
button-computer = Уровень и игра…
button-web-home = 🎴 Веб-стол
button-deal = Раздать
computer-title = 🤖 <b>Игра с компьютером</b>
    Выберите уровень, игру и число мест (👤). Время не ограничено, и есть подсказки.

## Questions

button-table = Стол { $table } · { $variant } · { $host }
which-table-join = За какой стол садитесь?
which-table-leave = Из-за какого стола выходите?
which-table-start = За каким столом раздать?
which-table-cancel = Какой стол закрыть?
which-table-show = Какой стол показать?

## Settings

language-private = 🌐 На каком языке с вами говорить?
language-group = 🌐 На каком языке говорить в этой группе? Выбирает администратор. В личном чате язык у каждого свой.
button-client-language = Как в моём Telegram
settings-title = ⚙️ <b>Настройки группы</b>
settings-language = Язык: { $language }
settings-clock = Новые столы: { $clock }
settings-openers-all = Создавать столы и турниры могут все.
settings-openers-admins = Создавать столы и турниры могут только администраторы.
choice-openers-all = Все
choice-openers-admins = Только админы
own-settings =
    ⚙️ <b>Ваши настройки</b>

    Сверху вниз: любимая игра; порядок карт; сколько карт в ряду; какие уведомления со звуком (🔔); что вам могут присылать другие игроки.
choice-hand_order-rank = По старшинству
choice-hand_order-suit = По мастям
choice-cards-in-row = { $count } в ряд
bell = { $state ->
        [on] 🔔
       *[off] 🔕
    }
switch-sound_turn = { bell } Мой ход
switch-sound_reminder = { bell } Таймер
switch-sound_result = { bell } Итоги
switch-sound_invitations = { bell } Приглашения
switch-mute_reactions = Реакции: { $state ->
        [on] нет
       *[off] да
    }
switch-mute_invitations = Приглашения: { $state ->
        [on] нет
       *[off] да
    }

## What Telegram shows about the bot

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
