## Friends

button-friends = 👥 Друзі
button-friends-asking = 👥 Друзі · 📨{ $count }
command-friends = Друзі: кого можна покликати
friends-title = 👥 <b>Друзі</b>
friends-none = Тут з’являться ті, з ким ви зіграєте: їх можна буде додати в друзі й запросити знову.
friends-how = Додайте в друзі тих, з ким уже грали. Коли запит приймуть, ви бачитимете, хто з вас може зіграти. Натисніть на ім’я, щоб відкрити профіль.
friends-help = Натисніть на ім’я, щоб відкрити профіль. Що ви тут, бачать лише друзі.
friends-mark-asking = хоче дружити
friends-mark-free = тут протягом останніх 3 хвилин, можна кликати
friends-mark-playing = зараз грає
friends-mark-away = не на місці
friends-mark-asked = ваш запит чекає на відповідь
friends-mark-played = нещодавній суперник
friend-accepted = 🤝 { $name } приймає ваш запит. Тепер ви друзі.
button-friends-refresh = 🔄 Оновити
button-friend-ask = ➕ У друзі
button-friend-accept = 🤝 Прийняти
button-friend-decline = Відхилити
button-friend-withdraw = Скасувати запит
button-friend-asking = 🤝 Прийняти в друзі: { $name }
button-unblock = 🔓 Розблокувати
toast-now-asked = Ваш запит уже в списку друзів цього гравця.
toast-now-friend = Тепер ви друзі.

## Profiles

profile-free = У друзях, можна кликати
profile-playing = У друзях, зараз грає
profile-away = У друзях, не на місці
profile-asked = ⏳ Ваш запит у друзі чекає на відповідь
profile-asking = 📨 Хоче з вами дружити
profile-blocked = 🚫 У вашому чорному списку
profile-score = ⚔️ Ваш рахунок: <b>{ $won } : { $lost }</b> за { $games } { $games ->
        [one] партію
        [few] партії
       *[many] партій
    }
profile-together = 🤝 Перемог в одній команді: { $won } з { $games }
profile-not-played = Ви ще не грали між собою.
profile-graph = 📈 <b>{ $name }</b>: рейтинг від партії до партії
profile-question-remove = { $name }: прибрати з друзів? Ви більше не бачитимете, хто з вас може зіграти. Повідомлення про це не буде.
profile-question-block = { $name }: заблокувати? Гравець зникне з друзів, не зможе вас запрошувати й не трапиться у швидкій грі. Повідомлення про це не буде.
button-profile-graph = 📈 Графік рейтингу
button-profile-remove = Прибрати з друзів
button-profile-block = 🚫 Заблокувати
graph-title = Рейтинг
graph-curve = { $variant } · { $games } { $games ->
        [one] партія
        [few] партії
       *[many] партій
    }

## Refusals

refused-no-such-profile = Такого профілю немає, або його видалено.
refused-no-graph = Рейтингу ще немає, тож немає і графіка.
refused-friend-not-played = Додати в друзі можна тих, з ким ви дограли хоча б одну партію.
refused-friend-blocked = Цей гравець у вашому чорному списку. Спершу розблокуйте.
refused-friend-request-gone = Цей запит скасовано, або він застарів.
refused-friend-requests-off = Цей гравець не приймає запитів у друзі.
refused-friend-list-full = У цього гравця список друзів уже повний.
refused-friend-limit = Друзів може бути щонайбільше { $limit }. Спершу приберіть когось.
refused-friend-request-limit = Запитів у друзі можна надіслати щонайбільше { $limit } на добу. Спробуйте завтра.
refused-friend-asked-lately =
    Ви нещодавно надсилали запит цьому гравцеві. Повторити можна через { $days } { $days ->
        [one] день
        [few] дні
       *[many] днів
    }.

## On the web

web-friend-requests = Запити в друзі
web-friend-requests-sent = Ваші запити
web-friend-requests-count =
    { $count } { $count ->
        [one] запит чекає
        [few] запити чекають
       *[many] запитів чекають
    } на відповідь
web-my-friends = Ваші друзі
web-friends-note = «Можна кликати» означає, що гравець тут протягом останніх 3 хвилин і не грає партію з таймером. Це бачать лише друзі.
web-friends-how = Додайте в друзі тих, з ким уже грали. Коли запит приймуть, ви бачитимете, хто з вас може зіграти.
web-friend-free = можна кликати
web-friend-playing = зараз грає
web-friend-away = не на місці
web-friend-ask = У друзі
web-friend-accept = Прийняти
web-friend-decline = Відхилити
web-friend-withdraw = Скасувати запит
web-friend-remove = Прибрати з друзів
web-friend-remove-warning = Ви не бачитимете, хто з вас може зіграти, доки знову не подружитеся.
web-friend-block = Заблокувати
web-friend-block-warning = Гравець не зможе дружити з вами чи запрошувати вас і не трапиться у швидкій грі. Повідомлення про це не буде.
web-friend-asked = { $name } хоче з вами дружити. Відповісти можна в розділі «Друзі».
web-friend-accepted = { $name } приймає ваш запит. Тепер ви друзі.
web-relation-friend = У друзях
web-relation-asked = Ваш запит чекає на відповідь
web-relation-asking = Хоче з вами дружити
web-relation-blocked = У вашому чорному списку
web-open-profile = Профіль: { $name }
web-your-score = Ваш рахунок
web-score-games =
    за { $games } { $games ->
        [one] партію
        [few] партії
       *[many] партій
    }
web-score-together = Перемог в одній команді: { $won } з { $games }
web-not-played = Ви ще не грали між собою.
web-seat-rating = рейтинг { $rating }
web-graph = Рейтинг за останні партії: від { $first } до { $last }
web-ask-name-title = Як вас звати?
web-ask-name = Це ім’я побачать за столом. Змінити його можна в профілі.
web-ask-name-go = Продовжити
web-ask-name-skip = Залишити «{ $name }»

## A link's preview

preview-lobby = { $name } кличе зіграти в дурня
preview-playing = Партія в дурня: { $names }
preview-finished = Зіграна партія в дурня: { $names }
preview-seats = зайнято місць: { $taken } з { $seats }
preview-join = Просто в браузері, без реєстрації.
preview-watch = Дивіться просто в браузері.
