## Invitations and blocks

invite-whom = ✉️ Кого запросити за стіл { $table }? Спершу йдуть друзі, які зараз вільні, далі решта й нещодавні суперники.
blocked-title = 🚫 <b>Чорний список</b>
blocked-help = Натисніть на ім’я, щоб розблокувати гравця.
blocked-none = Ви нікого не заблокували.
invitation = ✉️ <b>{ $name }</b> кличе зіграти в дурня.
invitation-declined = { $name } відхиляє ваше запрошення.
invitation-after-decline = Запрошення відхилено, { $name } про це дізнається.
invitation-after-mute = Запрошення відхилено, і нових не буде. Увімкнути їх знову можна в налаштуваннях.
invitation-after-block = { $name } тепер у чорному списку: не зможе вас запрошувати й не трапиться у швидкій грі.
share-table = Запросити за стіл { $table }
share-bot = Запропонувати зіграти в дурня
share-no-table = Свого столу у вас зараз немає, тому буде надіслано посилання на бота.
button-accept = Прийняти
button-decline = Відхилити
button-no-invitations = 🔕 Не запрошувати
button-block = 🚫 Заблокувати
toast-invited = Запрошення надіслано.
toast-unblocked = Гравця розблоковано.
invitation-lapsed = Ваше запрошення ({ $name }) більше не діє. Можна запросити ще раз.

## Reactions

button-reactions = 🙂
button-footer = ‹
button-mute = 🔕
button-unmute = 🔔
toast-reacted = Надіслано: { $emoji }
toast-reactions-mute = Реакції та фрази інших гравців приховано.
toast-reactions-unmute = Реакції та фрази інших гравців знову видно.

## Refusals

refused-nobody-to-invite = Тут можна запросити тих, з ким ви вже грали, але таких ще немає. Інших кличте кнопкою «Поділитися».
refused-unknown-player = Цього гравця немає серед ваших суперників.
refused-block-limit =
    Можна заблокувати до { $limit } { $limit ->
        [one] гравця
       *[other] гравців
    }. Спершу розблокуйте когось.
refused-invitations-off = Цей гравець не приймає запрошень.
refused-invitation-limit =
    За годину можна надіслати { $limit } { $limit ->
        [one] запрошення
        [few] запрошення
       *[many] запрошень
    }. Поділіться посиланням на стіл.
refused-invited-lately =
    Ви щойно запрошували цього гравця. Повторити можна через { $minutes } { $minutes ->
        [one] хвилину
        [few] хвилини
       *[many] хвилин
    }.
refused-invitee-seated = Цей гравець уже за столом.
refused-invitation-gone = Це запрошення більше не діє.
refused-reaction-limit = Забагато реакцій і фраз. Зачекайте кілька секунд.

## On the web

web-recent = Нещодавні суперники
web-no-friends = Тут з’являться ті, з ким ви грали. Щоб зіграти з друзями, створіть стіл і надішліть їм посилання.
web-invite = Запросити
web-invitation-sent = Запрошення надіслано.
web-invitations = Запрошення
web-invited-toast = { $name } кличе вас зіграти. Відповісти можна на вкладці «Грати».
web-accept = Прийняти
web-decline = Відхилити
web-declined = { $name } зараз не може грати.
web-block = Заблокувати: { $name }
web-unblock = Розблокувати
web-blocked = Чорний список
web-invitation-lapsed = Ваше запрошення ({ $name }) більше не діє. Можна запросити ще раз.
web-react = Реакції та фрази
web-reaction-hello = Привіт
web-reaction-well-played = Чудово зіграно
web-reaction-wow = Ого
web-reaction-oops = Ой
web-reaction-thinking = Гм
web-reaction-thanks = Дякую
