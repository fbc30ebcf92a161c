## For players

announcement-title = 📣 <b>Объявление</b>
button-announcements-off = Отключить объявления
button-announcements-on = Включить объявления
announcements-muted = { $state ->
        [on] Больше не буду присылать вам объявления.
       *[off] Объявления снова будут приходить.
    }
switch-mute_announcements = Объявления: { $state ->
        [on] нет
       *[off] да
    }
web-allow-announcements = Получать объявления в Telegram

## For operators

button-announcement = 📣 Объявление
announcement-question = 📣 Пришлите текст объявления. Перед рассылкой я покажу, как оно выглядит.
announcement-question-language = 📣 Пришлите текст для игроков, чей язык — <b>{ $language }</b>.
announcement-limits = Не больше { $limit } символов. Игроки получат простой текст, без форматирования.
announcement-confirm =
    <b>Разослать объявление?</b>
    Игроки увидят его так, как показано выше. Получателей: <b>{ $count }</b>. Отозвать его будет нельзя.
announcement-language = { $language }: { $kind ->
        [own] свой текст
       *[common] общий текст
    }
announcement-hint = Нажмите на язык, чтобы написать для него отдельный текст.
button-announcement-send = Разослать всем
button-announcement-write = Изменить общий текст
button-announcement-discard = Удалить черновик
button-announcement-progress = Обновить
button-announcement-stop = Остановить рассылку
announcement-sending = 📣 <b>Объявление рассылается</b>
announcement-finished = 📣 <b>Объявление разослано</b>
announcement-stopped = 📣 <b>Рассылка остановлена</b>
announcement-sent = Отправлено: { $count } из { $total }
announcement-waiting = В очереди: { $count }
announcement-skipped = Не отправлено: { $count }
announcement-unconfirmed = Без подтверждения от Telegram: { $count }
announcement-pace = Партии важнее. Кто сейчас играет, получит объявление после партии.
button-announcement-log = 📣 Объявления
announcement-log = <b>Журнал объявлений</b>
announcement-log-stopped = Остановлено { $date }, модератор <code>{ $operator }</code>
refused-announcement-text = В объявлении может быть только текст. Пришлите его без картинки и файла.
refused-announcement-length = Символов в тексте: { $length }, а можно не больше { $limit }. Пришлите текст покороче.
refused-announcement-draft = Этот черновик уже разослан, изменён или удалён. Откройте его последнюю версию или начните заново в /admin.
refused-announcement-busy = Сейчас рассылается другое объявление. Дождитесь конца рассылки или остановите её в /admin.
refused-announcement-over = Это объявление уже не рассылается.
