## Commands

command-newtournament = Створити турнір
command-enter = Записатися на турнір
command-starttournament = Почати турнір зараз
command-tournaments = Поточні та майбутні турніри
button-tournaments = 🏆 Турніри

## Formats

tournament-name = Турнір { $number } · { $format }
tournament-format-arena = Арена
tournament-format-swiss = Швейцарка
tournament-format-knockout = На виліт
# What people may type after /newtournament.
tournament-format-words-arena = арена, арену
tournament-format-words-swiss = швейцарка, швейцарку, швейцарська, швейцарський, швейцарська система
tournament-format-words-knockout = на виліт, виліт, на вибування, нокаут, плей-оф, олімпійка, олімпійська, олімпійська система, кубок
tournament-about-arena = Турнір триває { $count } хв: дограли партію — одразу маєте нового суперника. Перемога — 2 очки, нічия — 1; після двох перемог поспіль очки подвоюються. Долучитися чи взяти паузу можна будь-коли.
tournament-about-swiss = До { $count } турів, у кожному новий суперник із близьким рахунком. Перемога — 2 очки, нічия — 1. Ніхто не вибуває.
tournament-fewer-rounds = За теперішнього складу буде { $count ->
        [one] { $count } тур
        [few] { $count } тури
       *[many] { $count } турів
    }.
tournament-about-knockout = { $games ->
        [1] Хто програє партію, той вибуває.
       *[other] Матч триває до двох перемог; хто програв, вибуває.
    } Перемагає той, хто лишиться останнім.
tournament-about-tables = За столом до { $seats } гравців, дурень кожного столу вибуває. Перемагає той, хто лишиться останнім.

## The message in the group

tournament-starts = ⏰ Початок { $when }
tournament-host = 👑 Організатор: { $name }
tournament-nobody-yet = Ще ніхто не записався.
tournament-entrants-title = <b>Учасників: { $count }</b>
tournament-how-to-enter = Натисніть <b>Записатися</b>. Карти надходитимуть в особистий чат зі мною.
tournament-count = { $count ->
        [one] { $count } учасник
        [few] { $count } учасники
       *[many] { $count } учасників
    }
tournament-points = { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }
tournament-with-buchholz = { $points } · Бухгольц { $buchholz }
tournament-more = і ще { $count }
tournament-round = Тур { $round } з { $rounds }
tournament-semi-finals = Півфінал
tournament-final = Фінал
tournament-games-on = { $count ->
        [0] Незабаром роздам наступні партії.
        [one] Триває { $count } партія.
        [few] Тривають { $count } партії.
       *[many] Триває { $count } партій.
    }
tournament-ends = ⏰ Кінець { $when }
tournament-time-is-up = ⏰ Час минув. Розпочаті партії буде зараховано.
tournament-bye = ✅ { $name } · без суперника
tournament-forfeit = { $match } · технічна поразка
tournament-mark-streak = 🔥 очки подвоюються
tournament-mark-paused = ⏸ на паузі
tournament-mark-withdrawn = 🚪 поза турніром
tournament-over = 🏁 <b>Завершено</b> · { $entrants }
tournament-no-winner = Нагород ніхто не здобув.
tournament-cancelled-called-off = Цей турнір скасовано.
tournament-cancelled-too-few = Турнір скасовано: потрібно щонайменше двоє учасників.
tournament-cancelled-missed = Турнір скасовано: у призначений час я не працював. Вибачте!
tournament-come = { $name }, лишився один крок: відкрийте особистий чат і натисніть «Розпочати». Я одразу запишу вас на турнір.
tournament-button-enter = Записатися
tournament-button-resume = ▶️ Продовжити
tournament-button-pause = ⏸ Пауза
tournament-button-withdraw = Знятися
tournament-button-start = Почати зараз
tournament-button-cancel = Скасувати
tournament-button-options = ⚙️ Налаштування
tournament-button-remind = 🔔 Нагадувати
tournament-button-follow = 🃏 Грати чи дивитися
tournament-button-results = Підсумки
tournament-button-new = Новий турнір
tournament-toast-entered = Ви берете участь. Карти надходитимуть в особистий чат.
tournament-toast-paused = Ви на паузі. Уже призначену партію треба зіграти.
tournament-toast-withdrawn = Ви більше не берете участі.
tournament-toast-started = Турнір почався! Карти — в особистих чатах.
tournament-toast-cancelled = Турнір скасовано.
tournament-toast-reminders-on = Нагадуватиму щоразу за 15 хвилин до початку.
tournament-toast-reminders-off = Більше не нагадуватиму про цей турнір.
tournament-toast-other-topic = Турнір знову показано в його гілці.

## Options and questions

tournament-options = Налаштування обирає організатор.
tournament-options-wait = Два нижні ряди визначають, коли почати; ⏱ — час на хід.
tournament-wait = ⏰ { $time }
tournament-choice-rounds = { $count ->
        [few] { $count } тури
       *[many] { $count } турів
    }
tournament-choice-games = { $count ->
        [1] Одна партія
       *[other] До двох перемог
    }
tournament-button-close = Готово
tournament-ask-withdraw = { $name }, <b>знятися з турніру?</b> { $case ->
        [open] До початку можна буде записатися знову.
        [arena] Розпочату партію буде програно. Очки збережуться, і ви зможете повернутися.
       *[running] Розпочату партію буде програно, і повернутися не вийде.
    }
tournament-ask-cancel = { $name }, <b>скасувати турнір?</b> { $case ->
        [open] Я повідомлю учасників.
       *[running] Партії одразу скінчаться, і нагород ніхто не отримає.
    }
tournament-button-withdraw-yes = Так, знятися
tournament-button-cancel-yes = Так, скасувати
tournament-button-no = Ні
tournament-which-enter = На який турнір вас записати?
tournament-which-start = Який турнір почати зараз?
tournament-which-withdraw = З якого турніру вас зняти?
tournament-which-cancel = Який турнір скасувати?
tournament-nothing-open = Зараз тут немає турнірів.
tournament-no-groups = Власні турніри проводять у групі, але додати мене до нової групи зараз не можна. Загальні турніри починаються самі.
tournament-only-in-groups = Власні турніри проводять у групі: додайте мене туди й надішліть /newtournament. Загальні турніри починаються самі.

## What comes next for an entrant

tournament-next-enter = Натисніть <b>Записатися</b>. Карти надходитимуть сюди.
tournament-next-await-start = ✅ <b>Ви берете участь.</b> Карти надійдуть сюди. Не запізнюйтеся: хто пропускає свій перший хід, той програє партію.
tournament-next-playing = ⚔️ <b>Триває ваша партія.</b> Проти вас: { $names }.
tournament-next-paired = ⚔️ Далі проти вас: <b>{ $names }</b>. Карти надійдуть за кілька секунд.
tournament-next-bye = ⏳ У цьому турі у вас немає суперника, { $format ->
        [knockout] тож ви проходите далі
       *[other] тож ви отримуєте 2 очки
    }. Я напишу, коли інші дограють.
tournament-next-await-round = ⏳ { $format ->
        [knockout] <b>Ви проходите далі!</b> Наступний
       *[other] Наступний
    } тур почнеться, коли всі дограють. Карти надійдуть сюди.
tournament-next-await-opponent = ⏳ Наступна партія почнеться, щойно звільниться суперник. Карти надійдуть сюди.
tournament-next-await-end = ⏳ Партій у вас більше немає. Я надішлю підсумки, коли всі дограють.
tournament-next-paused = ⏸ <b>Ви на паузі.</b> Нових партій не буде, доки ви не натиснете <b>Продовжити</b>.
tournament-next-withdrawn = 🚪 Ви більше не берете участі в цьому турнірі.
tournament-next-eliminated = <b>Ви вибуваєте.</b> Решту партій можна подивитися, а переможця я вам назву.
tournament-next-finished = 🏁 <b>Турнір завершено.</b>
tournament-absent = ⏰ Ви не зробили хід вчасно, тож вам зараховано технічну поразку.
tournament-place = Ваше місце: { $place } з { $entrants }
tournament-trophy = { $medal } { $place ->
        [1] <b>Ви перемогли!</b> Нагорода
       *[other] Нагорода
    } — у вашому профілі.
tournament-button-details = Докладніше
tournament-button-standings = Таблиця
tournament-button-bracket = Сітка
tournament-button-refresh = 🔄 Оновити
tournament-button-picture = 🖼 Картинка
tournament-button-remind-each = 🔔 Нагадувати перед кожним
tournament-button-unremind = 🔕 Більше не нагадувати

## Lists

tournament-list-group = <b>Турніри цієї групи</b>
tournament-list-private = <b>Турніри</b>
    Оберіть, щоб записатися, подивитися чи ввімкнути нагадування.
tournament-none-group = Турнірів тут ще немає. Створіть новий або попросіть адміністратора налаштувати регулярний.
tournament-none-private = Загальних турнірів поки не заплановано. Власний можна провести в групі командою /newtournament.
tournament-runs = ▶️ Триває
tournament-runs-open = ▶️ Триває, ще можна долучитися
tournament-you-are-in = ✅ Ви берете участь
tournament-reminder-set = 🔔 Нагадування ввімкнено
tournament-winners = 🏅 <b>Переможці минулих турнірів</b>
tournament-no-winners = Завершених турнірів ще немає.
tournament-button-coming = ‹ Турніри
tournament-button-winners = 🏅 Переможці
tournament-button-regulars = 🔁 Регулярні

## Regular tournaments

tournament-regulars = 🔁 <b>Регулярні турніри</b>
    Вони починаються самі, щодня або щотижня. Кожен я оголошую тут за 15 хвилин.
tournament-regular = 🏆 <b>Регулярний турнір · { $format }</b>
tournament-next-edition = ⏰ Найближчий почнеться { $when }
tournament-tab-summary = Зміни зберігаються одразу.
tournament-tab-day = Якого дня?
tournament-tab-time = Оберіть годину, а в останньому ряду — хвилини.
tournament-tab-zone = Оберіть часовий пояс: біля кожного показано, котра там година. Інший можна надіслати так: <code>/tournaments Asia/Tokyo</code>
tournament-tab-removal = <b>Більше не проводити?</b> Найближчий турнір буде скасовано, я повідомлю учасників.
tournament-zone-first = Регулярних турнірів тут ще немає. Додати турнір із поясом { $zone }?
tournament-zone-offer = Якому регулярному турніру встановити пояс { $zone }?
tournament-button-add = ➕ Додати
tournament-button-day = 📅 День
tournament-button-time = 🕖 Час
tournament-button-zone = 🌍 Пояс
tournament-button-game = ⚙️ Формат і гра
tournament-button-removal = Видалити
tournament-button-remove-yes = Так, видалити

## Dates

tournament-moment = { $date }, { $time } ({ $zone })
tournament-date = { $day } { $month ->
        [1] січня
        [2] лютого
        [3] березня
        [4] квітня
        [5] травня
        [6] червня
        [7] липня
        [8] серпня
        [9] вересня
        [10] жовтня
        [11] листопада
       *[12] грудня
    }
tournament-repeat = { $day ->
        [mon] Щопонеділка
        [tue] Щовівторка
        [wed] Щосереди
        [thu] Щочетверга
        [fri] Щоп’ятниці
        [sat] Щосуботи
        [sun] Щонеділі
       *[daily] Щодня
    }, { $time } ({ $zone })
tournament-day = { $day ->
        [mon] Пн
        [tue] Вт
        [wed] Ср
        [thu] Чт
        [fri] Пт
        [sat] Сб
        [sun] Нд
       *[daily] Щодня
    }

# The IANA time zone that is offered first to a group that speaks this language.
tournament-usual-zone = Europe/Kyiv

## The time zones that have a button, by the last part of their IANA name.

tournament-zone-Los_Angeles = Лос-Анджелес
tournament-zone-Denver = Денвер
tournament-zone-Chicago = Чикаго
tournament-zone-New_York = Нью-Йорк
tournament-zone-Sao_Paulo = Сан-Паулу
tournament-zone-London = Лондон
tournament-zone-Berlin = Берлін
tournament-zone-Kaliningrad = Калінінград
tournament-zone-Kyiv = Київ
tournament-zone-Jerusalem = Єрусалим
tournament-zone-Minsk = Мінськ
tournament-zone-Moscow = Москва
tournament-zone-Tbilisi = Тбілісі
tournament-zone-Samara = Самара
tournament-zone-Yekaterinburg = Єкатеринбург
tournament-zone-Almaty = Алмати
tournament-zone-Kolkata = Колката
tournament-zone-Omsk = Омськ
tournament-zone-Novosibirsk = Новосибірськ
tournament-zone-Irkutsk = Іркутськ
tournament-zone-Yakutsk = Якутськ
tournament-zone-Vladivostok = Владивосток
tournament-zone-Sydney = Сідней

## Refusals

refused-tournament-over = Цей турнір уже скінчився.
refused-tournament-started = Цей турнір уже почався.
refused-tournament-full =
    Місць немає: турнір уміщує до { $limit ->
        [one] { $limit } учасника
       *[other] { $limit } учасників
    }.
refused-tournament-limit =
    У групі вже { $limit ->
        [one] { $limit } турнір
        [few] { $limit } турніри
       *[many] { $limit } турнірів
    }. Спершу дограйте або скасуйте один.
refused-tournament-banned = Вас забанено в групі, яка проводить цей турнір.
refused-tournament-runs-itself = Загальний турнір іде за розкладом.
refused-already-entered = Ви вже берете участь.
refused-not-entered = Ви не берете участі в цьому турнірі.
refused-entries-closed = Запис на цей турнір закрито.
refused-no-pause = Узяти паузу можна лише на арені чи у швейцарці й тільки після початку.
refused-already-paused = Ви вже на паузі.
refused-too-few-entrants =
    Для турніру потрібно щонайменше { $count ->
        [one] { $count } учасник
        [few] { $count } учасники
       *[many] { $count } учасників
    }.
refused-organisers-only = Це може зробити лише організатор турніру або адміністратор.
refused-admins-open-tournaments = У цій групі турніри створюють лише адміністратори.
refused-admins-cancel-tournament = Турнір, що вже почався, може скасувати лише адміністратор.
refused-regular-admins-only = Регулярні турніри налаштовують лише адміністратори.
refused-regular-limit =
    У групі може бути до { $limit ->
        [one] { $limit } регулярного турніру
       *[other] { $limit } регулярних турнірів
    }.
refused-no-such-regular = Цей регулярний турнір більше не проводять.
refused-no-such-zone = Такого часового поясу немає. Укажіть назву на зразок Europe/Kyiv.
refused-zone-in-private = Часовий пояс установлює адміністратор у групі, для її регулярного турніру. Тут надішліть просто /tournaments.
refused-round-due = Ваш турнір не чекатиме на кінець іншої партії, тож два таймери можуть іти водночас.
refused-round-due-repeat = { refused-round-due } Щоб усе одно зіграти, { $by ->
        [tap] натисніть кнопку ще раз
       *[text] повторіть команду або відкрийте посилання ще раз
    }.
refused-merge-in-tournament = Обидва гравці беруть участь в одному турнірі. Об’єднайте їх, коли він скінчиться.
refused-no-such-format = Такого формату я не знаю. Їх три: /newtournament на виліт, /newtournament швейцарка та /newtournament арена.
refused-already-organising = Ви вже створили турнір. Знайти його можна командою /tournaments.
refused-closed-to-guests = Ігри цієї групи в Telegram закриті для гостей. Щоб увійти, прив’яжіть Telegram у профілі.
refused-unknown-tournament = Такого турніру немає.
refused-tournament-table = Турнірну партію не можна скасувати чи переграти.

## On the web: the list

web-tournaments = Турніри
web-coming = Тривають і скоро почнуться
web-no-tournaments = Найближчим часом турнірів немає.
web-past-winners = Переможці минулих турнірів
web-format-arena = Арена
web-format-swiss = Швейцарка
web-format-knockout = На виліт
web-running = Триває зараз
web-entrants =
    { $count ->
        [one] { $count } учасник
        [few] { $count } учасники
       *[many] { $count } учасників
    }
web-entered = ви берете участь
web-tournament-news-reminder = Незабаром почнеться турнір, за яким ви стежите.
web-tournament-news-cancelled = Турнір, на який ви записалися, скасовано.

## On the web: one tournament

web-starts-in = через { $time }
web-ends-in = Лишилося { $time }
web-last-games = Тривають останні партії
web-round = Тур { $round }
web-round-of = Тур { $round } з { $rounds }
web-final = Фінал
web-finished = Завершено
web-cancelled-called-off = Скасовано рішенням організатора
web-cancelled-too-few = Скасовано: замало учасників
web-cancelled-missed = Скасовано: на час початку сервіс не працював
web-enter = Записатися
web-resume = Продовжити
web-pause = Пауза
web-withdraw-entry = Знятися
web-withdraw-warning =
    { $format ->
        [arena] Розпочату партію буде програно. Очки збережуться, і ви зможете повернутися.
       *[other] Розпочату партію буде програно, і повернутися не вийде.
    }
web-subscribe = Нагадувати про такі турніри в Telegram
web-to-table = До свого столу
web-to-tournament = До турніру
web-standings = Таблиця
web-no-entrants = Ще ніхто не записався.
web-record = +{ $wins } ={ $draws } −{ $losses }
web-buchholz = Бухгольц { $buchholz }
web-entrant-paused = на паузі
web-entrant-withdrawn = поза турніром
web-bracket = Сітка
web-bye = без суперника
web-through = проходить далі
web-fell = вибуває
web-watch-games = Дивитися партії
web-how-it-works = Як проходить турнір
web-about-arena = Турнір триває { $minutes } хв: дограли партію — одразу починається наступна. Перемога — 2 очки, нічия — 1; після двох перемог поспіль очки подвоюються. Записатися чи взяти паузу можна будь-коли.
web-about-swiss = Турів: { $rounds }. У кожному ви граєте з новим суперником, який має приблизно стільки ж очок. Перемога або тур без суперника — 2 очки, нічия — 1; за рівності вирішують очки суперників.
web-more-rounds = Якщо учасників побільшає, буде й більше турів — до { $rounds }.
web-about-knockout =
    { $seats ->
        [2] Хто програв матч, вибуває. Партій у матчі: { $games }. Нічию переграють.
       *[other] За столом до { $seats } гравців, дурень кожного столу вибуває.
    }

## On the web: what comes next for an entrant

web-step-await-start = Ви берете участь. Відкрийте сайт перед початком турніру — ваш стіл з’явиться сам.
web-step-playing = Триває ваша партія. Проти вас: { $opponents }.
web-step-paired = Далі проти вас: { $opponents }. Роздача через { $time }.
web-step-bye = У цьому турі у вас немає суперника, тож тур зараховано як перемогу. Ще триває партій: { $games }.
web-step-await-round = Наступний тур почнеться, коли скінчиться цей. Ще триває партій: { $games }.
web-step-await-opponent = Ваше місце: { $place }. Наступна партія почнеться, щойно звільниться суперник.
web-step-await-end = Ви зіграли всі свої партії. Ще триває партій: { $games }.
web-step-paused = Ви на паузі. Щоб знову грати, натисніть «Продовжити».
web-step-withdrawn = Ви більше не берете участі в цьому турнірі.
web-step-eliminated = Ви вибуваєте з турніру. Решту партій можна подивитися.
web-step-finished = Турнір завершено. Ваше місце: { $place } з { $entrants }.
web-step-absent = Ви не зробили хід вчасно.

## On the web: before another timed game

web-round-due = Ви берете участь у турнірі
web-play-anyway = Усе одно зіграти
web-waiting-for-round = Ви чекаєте на свою турнірну партію.
