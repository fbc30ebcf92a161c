## For players

announcement-title = 📣 <b>Оголошення</b>
button-announcements-off = Вимкнути оголошення
button-announcements-on = Увімкнути оголошення
announcements-muted = { $state ->
        [on] Більше не надсилатиму вам оголошень.
       *[off] Оголошення знову надходитимуть.
    }
switch-mute_announcements = Оголошення: { $state ->
        [on] ні
       *[off] так
    }
web-allow-announcements = Отримувати оголошення в Telegram

## For operators

button-announcement = 📣 Оголошення
announcement-question = 📣 Надішліть текст оголошення. Перед розсиланням я покажу, який воно матиме вигляд.
announcement-question-language = 📣 Надішліть текст для гравців, чия мова — <b>{ $language }</b>.
announcement-limits = Щонайбільше { $limit } символів. Гравці отримають звичайний текст, без форматування.
announcement-confirm =
    <b>Розіслати оголошення?</b>
    Гравці побачать його таким, як вище. Одержувачів: <b>{ $count }</b>. Відкликати його не вийде.
announcement-language = { $language }: { $kind ->
        [own] власний текст
       *[common] спільний текст
    }
announcement-hint = Натисніть на мову, щоб написати для неї окремий текст.
button-announcement-send = Розіслати всім
button-announcement-write = Змінити спільний текст
button-announcement-discard = Видалити чернетку
button-announcement-progress = Оновити
button-announcement-stop = Зупинити розсилання
announcement-sending = 📣 <b>Триває розсилання</b>
announcement-finished = 📣 <b>Оголошення розіслано</b>
announcement-stopped = 📣 <b>Розсилання зупинено</b>
announcement-sent = Надіслано: { $count } з { $total }
announcement-waiting = У черзі: { $count }
announcement-skipped = Не надіслано: { $count }
announcement-unconfirmed = Без підтвердження від Telegram: { $count }
announcement-pace = Партії — передусім. Хто зараз грає, отримає оголошення після партії.
button-announcement-log = 📣 Оголошення
announcement-log = <b>Журнал оголошень</b>
announcement-log-stopped = Зупинено { $date }, модератор <code>{ $operator }</code>
refused-announcement-text = В оголошенні може бути лише текст. Надішліть його без зображення чи файлу.
refused-announcement-length = Символів у тексті: { $length }, а можна щонайбільше { $limit }. Надішліть коротший.
refused-announcement-draft = Цю чернетку вже розіслано, змінено або видалено. Відкрийте її останню версію чи почніть заново в /admin.
refused-announcement-busy = Саме розсилається інше оголошення. Дочекайтеся кінця або зупиніть його в /admin.
refused-announcement-over = Це оголошення вже не розсилається.
