## Settings

language-private = 🌐 Якою мовою з вами говорити?
button-client-language = Як у моєму Telegram
own-settings =
    ⚙️ <b>Ваші налаштування</b>

    Згори вниз: улюблена гра; порядок карт; скільки карт у ряду; які сповіщення зі звуком (🔔); що ви хочете отримувати.
choice-hand_order-rank = За старшинством
choice-hand_order-suit = За мастями
choice-cards-in-row = { $count } у ряд
bell = { $state ->
        [on] 🔔
       *[off] 🔕
    }
switch-sound_turn = { bell } Мій хід
switch-sound_reminder = { bell } Таймер
switch-sound_result = { bell } Підсумки
switch-sound_invitations = { bell } Запрошення
switch-mute_reactions = Реакції: { $state ->
        [on] ні
       *[off] так
    }
switch-mute_invitations = Запрошення: { $state ->
        [on] ні
       *[off] так
    }

## A player's name and data

name-question =
    ✏️ Інші гравці бачать вас як <b>{ $name }</b>, а вашого імені користувача не бачать ніколи.

    Щоб змінити ім’я, надішліть мені нове, до { $limit } символів.
name-changed = Тепер інші гравці бачать вас як <b>{ $name }</b>.
button-old-name = Повернути ім’я з Telegram
privacy =
    🔐 <b>Що я про вас зберігаю</b>

    • Ваш id та ім’я в Telegram, обране ім’я, мову й налаштування.
    • Ваші партії: хто де сидів, колоду й ходи.
    • Рейтинги, підсумки турнірів, рахунок і бани в групах, чорний список.
    • Ваші скарги, скарги на вас і рішення модераторів.
    • Друзів, запити в друзі та ваш рахунок із кожним суперником.
    • Ваші задачі, уроки, очки за тиждень і місяць та сповіщення, про які ви просили.
    • Запрошення — протягом доби.

    Бан у групі лишається й після видалення даних — як запис без імені та id. Якщо вас відсторонено або ваше ім’я скинуто, ваш id у Telegram зберігається, доки модератор цього не скасує.

    Інші гравці бачать ваше ім’я, рейтинги й результати, але не ім’я користувача і не id. Що ви тут, бачать лише друзі. Ваші повідомлення я зберігаю, тільки доки їх опрацьовую.
privacy-export = Ваші дані. Карти кожної партії — у її записі: /history.
privacy-erase =
    <b>Видалити всі ваші дані?</b>

    Ім’я, рейтинги, історія та налаштування зникнуть назавжди, а в партіях, що тривають, ви здастеся. В інших гравців партії з вами лишаться, але без вашого імені. Бан у групі збережеться — як запис без імені та id. Якщо вас відсторонено або ваше ім’я скинуто, ваш id у Telegram зберігається, доки модератор цього не скасує.
privacy-erased = Ваші дані видалено. Якщо надішлете /start, почнете з чистого аркуша.
button-export = 💾 Завантажити
button-erase = 🗑 Видалити
button-erase-yes = Так, видалити
button-erase-no = Ні, залишити
guest-not-linked = Нічого не прив’язано.

## Linking a guest to Telegram

link-offer = Прив’язати гостя «{ $name }» із сайту до вашого акаунта? З його браузера можна буде грати від вашого імені, переглядати й видаляти ваші дані. Якщо ви самі щойно почали прив’язування, наберіть число, яке бачите в браузері. Якщо посилання чи число вам хтось надіслав, натисніть «Скасувати».
link-cancel = Скасувати
link-erase = ⌫ Стерти
link-loses = <b>Після прив’язування назавжди зникне:</b>
link-loses-rating =
    { $variant }: рейтинг { $whose ->
        [guest] гостя
       *[account] цього акаунта
    } { $points } за { $games ->
        [one] { $games } партію
        [few] { $games } партії
       *[many] { $games } партій
    }. Ваш рейтинг буде { $kept }.
link-loses-games =
    { $count ->
        [one] Результат гостя в { $count } партії
       *[other] Результати гостя в { $count } партіях
    } проти цього акаунта{ $wins ->
        [0] {""}
        [one] , зокрема { $wins } перемога
        [few] , зокрема { $wins } перемоги
       *[many] , зокрема { $wins } перемог
    }.
link-loses-places =
    { $count ->
        [one] Місце гостя в { $count } турнірі
       *[other] Місця гостя в { $count } турнірах
    }, де брав участь і цей акаунт.
link-loses-name = Ім’я гостя — «{ $name }».
link-loses-settings = Налаштування гостя. Лишаться налаштування цього акаунта.
link-loses-question = Усе інше збережеться. Усе одно прив’язати?
link-anyway = Прив’язати
link-done = Готово. Тепер тут і в тому браузері ті самі партії. Від’єднати його можна в профілі на сайті.
link-wrong-number = Число не те, тому нічого не прив’язано. Щоб спробувати знову, отримайте нове посилання в браузері.

## Refusals

refused-signed-out = Сеанс завершено. Оновіть сторінку.
refused-init-data-forged = Telegram не підтвердив, хто ви. Відкрийте гру з бота ще раз.
refused-init-data-stale = Telegram підтвердив ваш вхід понад добу тому. Закрийте це вікно, надішліть /start і відкрийте гру з бота ще раз. Якщо не допоможе, перезапустіть Telegram.
refused-download-expired = Це посилання більше не діє. Завантажте файл ще раз.
refused-no-telegram = Цей сайт працює без бота в Telegram. Відкрийте його адресу в браузері.
refused-already-linked = Telegram уже прив’язано.
refused-guest-sign-out = Гість не зможе ввійти знову. Спершу прив’яжіть Telegram або видаліть свої дані.
refused-link-expired = Це посилання вже використане або застаріле. Отримайте нове в браузері.
refused-name-length =
    В імені має бути від 1 до { $limit } { $limit ->
        [one] символу
       *[other] символів
    }.
refused-name-contact = Ім’я не може містити імені користувача, посилання чи номера телефону.
refused-rename-limit = Ви надто часто змінюєте ім’я. Спробуйте пізніше.
refused-merge-shared-table = Обидва гравці сидять за одним столом. Об’єднайте їх, коли партія скінчиться.

## On the web: the table's look and sounds

web-look-view = Стіл
web-look-view-2d = 2D
web-look-view-3d = 3D
web-look-face = Карти
web-look-face-classic = Класика
web-look-face-bold = Великі
web-look-face-folk = Народні
web-look-face-night = Опівніч
web-look-back = Сорочка
web-look-back-lattice = Сітка
web-look-back-berry = Горобина
web-look-back-frost = Іній
web-look-back-deco = Промені
web-look-cloth = Покриття столу
web-look-cloth-green = Сукно
web-look-cloth-blue = Жакард
web-look-cloth-wine = Оксамит
web-look-cloth-oak = Дуб
web-look-fourColour = Чотириколірна колода
web-look-size = Розмір карт
web-look-size-small = Малі
web-look-size-medium = Середні
web-look-size-large = Великі
web-look-order = Порядок карт
web-look-order-rank = За старшинством
web-look-order-suit = За мастями
web-look-order-trumps-first = Спершу козирі
web-look-hand = Провідна рука
web-look-hand-right = Права
web-look-hand-left = Ліва
web-look-speed = Анімація
web-look-speed-slow = Повільно
web-look-speed-normal = Звичайно
web-look-speed-fast = Швидко
web-look-speed-off = Немає
web-look-theme = Тема
web-look-theme-auto = Авто
web-look-theme-light = Світла
web-look-theme-dark = Темна
web-sound-turn = Ваш хід
web-sound-card = Карта на столі
web-sound-take = Гравець бере
web-sound-clock = Час спливає
web-sound-result = Підсумок партії

## On the web: the profile

web-profile = Профіль
web-name = Ім’я, яке бачать інші
web-name-saved = Ім’я збережено.
web-guest-note = Ви гість: ваші партії та рейтинг доступні лише з цього браузера.
web-linked-note = Ви граєте зі свого акаунта Telegram: тут і в чаті ті самі партії.
web-trophies = Нагороди
web-privacy = Ваші дані
web-privacy-note = Сайт зберігає ваше ім’я, налаштування, партії, рейтинги, підсумки турнірів, задачі, уроки, друзів, запрошення, чорний список, скарги й рішення модераторів, а якщо ви користуєтеся Telegram — ваш id у ньому. Лічильників і трекерів тут немає. Бан у групі Telegram лишається й після видалення даних — як запис без імені та id. Якщо вас відсторонено або ваше ім’я скинуто, ваш id у Telegram зберігається, доки модератор цього не скасує.
web-export = Завантажити мої дані
web-erase = Видалити мої дані
web-erase-warning = Ви встанете з-за всіх столів і назавжди втратите ім’я, рейтинги та історію. В інших гравців партії лишаться, але без вашого імені.
web-erase-warning-linked = Дані зникнуть і в Telegram-боті: акаунт один. Ви встанете з-за всіх столів і назавжди втратите ім’я, рейтинги та історію — і тут, і в чаті. В інших гравців партії лишаться, але без вашого імені. Бан у групі збережеться — як запис без імені та id. Якщо вас відсторонено або ваше ім’я скинуто, ваш id у Telegram зберігається, доки модератор цього не скасує.
web-erase-confirm = Видалити назавжди
web-erased = Ваші дані видалено.
web-sign-out = Вийти в цьому браузері
web-sign-out-others = Вийти в інших браузерах ({ $count })

## On the web: linking to Telegram

web-link = Прив’язати Telegram
web-link-steps = Відкрийте бота й наберіть там це число. Ваші партії та рейтинг перейдуть до акаунта Telegram і будуть доступні і тут, і в чаті. Якщо щось може зникнути, бот спершу запитає.
web-link-open = Відкрити бота
web-link-command = Або надішліть { $bot } команду:
web-link-warning = Посилання спрацює один раз і діє ще { $time }. Нікому його не передавайте.
web-link-renew = Отримати нове посилання

## On the web: settings

web-settings = Налаштування
web-look = Карти і стіл
web-your-hand = Ваші карти
web-saved-later = Ще не збережено. Збережеться, щойно з’явиться зв’язок.
web-sounds = Звуки
web-volume = Гучність
web-haptics = Вібрація
web-general = Загальні
web-language = Мова
web-allow-reactions = Показувати реакції інших
web-allow-invitations = Отримувати запрошення
