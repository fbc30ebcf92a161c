## Greetings and help

introduction =
    🃏 Привет! Со мной играют в <b>дурака</b>: простого, подкидного и переводного.

    Нажмите <b>Новая игра</b> или отправьте /newgame и зовите друзей. Стол будет здесь, а ваши карты увидите только вы.

    Отправьте /notify — и я позову вас, когда здесь соберутся играть.
new-game-anonymous = Я не вижу, кто пишет. Нажмите на кнопку, чтобы создать стол от своего имени.
help-group =
    <b>В группе</b>
    /newgame — создать стол (можно добавить <i>подкидной</i> или <i>переводной</i>, а для команд — <i>2x2</i> или <i>3x3</i>)
    /join — сесть за стол
    /startgame — раздать карты
    /table — снова показать стол
    /hand — снова показать мои карты
    /leave — выйти из-за стола
    /resign — сдаться
    /cancel — закрыть стол (хозяин или администратор)
    /top, /stats — счёт группы и моя статистика
    /notify — звать меня, когда здесь собирают партию
    /newtournament — создать турнир
    /enter — записаться на него
    /starttournament — начать его сейчас
    /tournaments — турниры группы
    /rules — правила
    /settings, /language — для администраторов

## The admins' settings

language-group = 🌐 На каком языке говорить в этой группе? Выбирает администратор. В личном чате язык у каждого свой.
settings-title = ⚙️ <b>Настройки группы</b>
settings-language = Язык: { $language }
settings-clock = Новые столы · { $clock }
settings-openers-all = Создавать столы и турниры могут все.
settings-openers-admins = Создавать столы и турниры могут только администраторы.
choice-openers-all = Все
choice-openers-admins = Только админы

## How the bot behaves in the group

button-order = 🤫 Порядок в чате
order-title = 🤫 <b>Порядок в чате</b>
order-silent = { $state ->
        [on] 🔕 Пишу без звука.
       *[off] 🔔 Пишу со звуком.
    }
order-tidy = { $state ->
        [on] 🧹 Убираю команды, старые столы и свои ответы. Последний итог остаётся.
       *[off] 🧹 Команды, старые столы и мои ответы остаются в чате.
    }
order-result_pictures = { $state ->
        [on] 🖼 После партии присылаю картинку.
       *[off] 🖼 Итог партии — без картинки.
    }
order-tables_return = { $state ->
        [on] ⬇️ Если стол уехал вверх за разговором, возвращаю его вниз.
       *[off] ⬇️ Стол возвращаю вниз только по команде /table.
    }
order-topic = { $where ->
        [here] 📌 Играем только в этой теме.
        [other] 📌 Играем только в другой теме.
       *[any] 📌 Играть можно в любой теме.
    }
order-one-topic = 📌 Играем только в одной теме.
order-needs-rights = <i>Чтобы я убирал и команды, сделайте меня администратором с правом удалять сообщения.</i>
switch-silent = { $state ->
        [on] 🔕 Звук: нет
       *[off] 🔔 Звук: да
    }
switch-tidy = 🧹 Убирать старое: { switch-state }
switch-result_pictures = 🖼 Картинка с итогом: { switch-state }
switch-tables_return = ⬇️ Возвращать стол: { switch-state }
switch-only_topic = 📌 Только в этой теме: { switch-state }
switch-state = { $state ->
        [on] да
       *[off] нет
    }
button-quietest = Как можно тише
other-topic = В этой группе играют в другой теме. Администратор может изменить это в /settings.
button-to-topic = Перейти в ту тему

## Being told of new tables

command-notify = Звать меня за стол или больше не звать
button-notify = 🔔 Оповещения
button-notify-stop = 🔕 Не звать
button-notify-stop-in = 🔕 Не звать: { $group }
notify-on = 🔔 Напишу вам в личный чат, когда здесь соберутся играть. Чтобы отказаться, отправьте /notify ещё раз.
notify-press-start = Пока я не могу вам писать. Откройте личный чат и нажмите «Запустить».
notify-off = 🔕 Больше не буду звать вас за столы этой группы.
toast-notify-off = Больше не зову. Если передумаете, отправьте /notify в той группе.
notify-table = 🃏 { $name } собирает партию в группе «<b>{ $group }</b>».
notify-title = 🔔 <b>Оповещения о столах</b>
notify-none = Отправьте /notify в группе, и я позову вас, когда там соберутся играть.
notify-groups = Зову вас, когда в этих группах собираются играть: из каждой не чаще раза в час и не больше { $count } раз в сутки.
button-quiet-hours = 🌙 Тихие часы
quiet-hours = 🌙 Не беспокою с { $first } до { $until } ({ $zone }).
button-quiet-first = С { $time }
button-quiet-until = До { $time }
button-quiet-off = Без тихих часов
quiet-choose-zone = 🌙 В тихие часы я не зову за стол. Где сейчас столько же времени, сколько у вас?
quiet-choose-first = 🌙 С какого часа не беспокоить?
quiet-choose-until = 🌙 До какого часа не беспокоить?

## Refusals

refused-notify-usage = Отправьте /notify, чтобы я звал вас за новые столы, или /notify off, чтобы отказаться.
refused-quiet-hours-empty = Тихие часы не могут начинаться и заканчиваться в один час. Выберите другой.
refused-group-table-limit = В этой группе уже { $limit } столов. Дождитесь, пока один освободится.
refused-admins-cancel = Начатую партию может отменить только администратор. Сдаться можно командой /resign.
refused-banned = Вы забанены в группе этого стола.
refused-anonymous = Я не вижу, кто пишет. Пользуйтесь кнопками или пишите от своего имени.
refused-admins-only = Это может сделать только администратор группы.
refused-admins-open = В этой группе столы создают только администраторы, даже для реванша.
refused-admins-language = Язык группы выбирает администратор. Свой можно выбрать в личном чате.
refused-role-unknown = Telegram не ответил, администратор ли вы. Попробуйте ещё раз.
refused-guest-in-group = Это турнир группы в Telegram. Чтобы участвовать, привяжите Telegram в профиле.

## Regular posts

button-posts = 📅 По расписанию
posts-title = 📅 <b>По расписанию</b>
about-post-summary = <b>Итоги недели</b> — по понедельникам: дурак недели, лучшая серия и погоны. Если партий не было, я промолчу.
about-post-puzzle = <b>Задача дня</b> — каждый день.
posts-when = Пишу в 12:00 ({ $zone }).
posts-choose-zone = 🌍 Где сейчас столько же времени, сколько у вашей группы?
switch-summary = 📅 Итоги недели: { switch-state }
switch-puzzle = 🧩 Задача дня: { switch-state }
