## Greetings and help

introduction =
    🃏 Привіт! Зі мною грають у <b>дурня</b>: простого, підкидного й перевідного.

    Натисніть <b>Нова гра</b> або надішліть /newgame і кличте друзів. Стіл буде тут, а ваші карти бачитимете лише ви.

    Надішліть /notify — і я покличу вас, коли тут зберуться грати.
new-game-anonymous = Я не бачу, хто пише. Натисніть кнопку, щоб створити стіл від свого імені.
help-group =
    <b>У групі</b>
    /newgame — створити стіл (можна дописати <i>підкидний</i> чи <i>перевідний</i>, а для команд — <i>2x2</i> чи <i>3x3</i>)
    /join — сісти за стіл
    /startgame — роздати карти
    /table — знову показати стіл
    /hand — знову показати мої карти
    /leave — встати з-за столу
    /resign — здатися
    /cancel — закрити стіл (господар або адміністратор)
    /top, /stats — рахунок групи й моя статистика
    /notify — кликати мене, коли тут збираються грати
    /newtournament — створити турнір
    /enter — записатися на нього
    /starttournament — почати його зараз
    /tournaments — турніри групи
    /rules — правила
    /settings, /language — для адміністраторів

## The admins' settings

language-group = 🌐 Якою мовою говорити в цій групі? Обирає адміністратор. В особистому чаті мова в кожного своя.
settings-title = ⚙️ <b>Налаштування групи</b>
settings-language = Мова: { $language }
settings-clock = Нові столи · { $clock }
settings-openers-all = Створювати столи й турніри можуть усі.
settings-openers-admins = Створювати столи й турніри можуть лише адміністратори.
choice-openers-all = Усі
choice-openers-admins = Лише адміни

## How the bot behaves in the group

button-order = 🤫 Лад у чаті
order-title = 🤫 <b>Лад у чаті</b>
order-silent = { $state ->
        [on] 🔕 Пишу без звуку.
       *[off] 🔔 Пишу зі звуком.
    }
order-tidy = { $state ->
        [on] 🧹 Прибираю команди, старі столи та свої відповіді. Останній підсумок лишається.
       *[off] 🧹 Команди, старі столи та мої відповіді лишаються в чаті.
    }
order-result_pictures = { $state ->
        [on] 🖼 Після партії надсилаю картинку.
       *[off] 🖼 Підсумок партії — без картинки.
    }
order-tables_return = { $state ->
        [on] ⬇️ Якщо стіл загубився за розмовою, повертаю його вниз.
       *[off] ⬇️ Стіл повертаю вниз лише за командою /table.
    }
order-topic = { $where ->
        [here] 📌 Граємо лише в цій гілці.
        [other] 📌 Граємо лише в іншій гілці.
       *[any] 📌 Грати можна в будь-якій гілці.
    }
order-one-topic = 📌 Граємо лише в одній гілці.
order-needs-rights = <i>Щоб я прибирав і команди, зробіть мене адміністратором із правом видаляти повідомлення.</i>
switch-silent = { $state ->
        [on] 🔕 Звук: ні
       *[off] 🔔 Звук: так
    }
switch-tidy = 🧹 Прибирати старе: { switch-state }
switch-result_pictures = 🖼 Картинка з підсумком: { switch-state }
switch-tables_return = ⬇️ Повертати стіл: { switch-state }
switch-only_topic = 📌 Лише в цій гілці: { switch-state }
switch-state = { $state ->
        [on] так
       *[off] ні
    }
button-quietest = Якнайтихіше
other-topic = У цій групі грають в іншій гілці. Адміністратор може змінити це в /settings.
button-to-topic = До тієї гілки

## Being told of new tables

command-notify = Кликати мене за стіл або більше не кликати
button-notify = 🔔 Сповіщення
button-notify-stop = 🔕 Не кликати
button-notify-stop-in = 🔕 Не кликати: { $group }
notify-on = 🔔 Напишу вам в особистий чат, коли тут зберуться грати. Щоб відмовитися, надішліть /notify ще раз.
notify-press-start = Поки що я не можу вам писати. Відкрийте особистий чат і натисніть «Розпочати».
notify-off = 🔕 Більше не кликатиму вас за столи цієї групи.
toast-notify-off = Більше не кличу. Якщо передумаєте, надішліть /notify у тій групі.
notify-table = 🃏 { $name } шукає гравців у групі «<b>{ $group }</b>».
notify-title = 🔔 <b>Сповіщення про столи</b>
notify-none = Надішліть /notify у групі, і я покличу вас, коли там зберуться грати.
notify-groups = Кличу вас, коли в цих групах збираються грати: з кожної не частіше ніж раз на годину й до { $count } разів на добу.
button-quiet-hours = 🌙 Тихі години
quiet-hours = 🌙 Не турбую від { $first } до { $until } ({ $zone }).
button-quiet-first = Від { $time }
button-quiet-until = До { $time }
button-quiet-off = Без тихих годин
quiet-choose-zone = 🌙 У тихі години я не кличу за стіл. Де зараз така сама година, як у вас?
quiet-choose-first = 🌙 З котрої години не турбувати?
quiet-choose-until = 🌙 До котрої години не турбувати?

## Refusals

refused-notify-usage = Надішліть /notify, щоб я кликав вас за нові столи, або /notify off, щоб відмовитися.
refused-quiet-hours-empty = Тихі години не можуть починатися й закінчуватися водночас. Оберіть іншу годину.
refused-group-table-limit = Столів у цій групі вже { $limit }. Зачекайте, доки один звільниться.
refused-admins-cancel = Розпочату партію може скасувати лише адміністратор. Здатися можна командою /resign.
refused-banned = Вас забанено в групі цього столу.
refused-anonymous = Я не бачу, хто пише. Користуйтеся кнопками або пишіть від свого імені.
refused-admins-only = Це може зробити лише адміністратор групи.
refused-admins-open = У цій групі столи створюють лише адміністратори, навіть для реваншу.
refused-admins-language = Мову групи обирає адміністратор. Свою можна обрати в особистому чаті.
refused-role-unknown = Telegram не відповів, чи ви адміністратор. Спробуйте ще раз.
refused-guest-in-group = Це турнір групи в Telegram. Щоб узяти участь, прив’яжіть Telegram у профілі.

## Regular posts

button-posts = 📅 За розкладом
posts-title = 📅 <b>За розкладом</b>
about-post-summary = <b>Підсумки тижня</b> — щопонеділка: дурень тижня, найдовша серія та погони. Якщо партій не було, я промовчу.
about-post-puzzle = <b>Задача дня</b> — щодня.
posts-when = Пишу о 12:00 ({ $zone }).
posts-choose-zone = 🌍 Де зараз така сама година, як у вашої групи?
switch-summary = 📅 Підсумки тижня: { switch-state }
switch-puzzle = 🧩 Задача дня: { switch-state }
