## Sides

side-red = Червоні
side-blue = Сині
side-drawn = Жереб
lobby-side = { $mark } <b>{ $side }</b> · { $count } з { $seats }
lobby-side-drawn = 🎲 <b>За жеребом</b>
lobby-teams-short = Оберіть команду або покладіться на жереб. { $count ->
        [one] Потрібен ще один гравець
        [few] Потрібно ще { $count } гравці
       *[many] Потрібно ще { $count } гравців
    }, можна додати бота.
lobby-sides-uneven = ⚠️ { $side ->
        [red] Червоних
       *[blue] Синіх
    } забагато. Партія почнеться, коли хтось змінить команду.
lobby-partner-awaited = ✉️ <i>чекаємо на напарника</i>
lobby-swap-offer = 🔄 { $names } { $count ->
        [one] хоче
       *[other] хочуть
    } в іншу команду. Щоб помінятися, натисніть <b>{ $side ->
        [red] Червоні
       *[blue] Сині
    }</b>.
toast-swap-offered = В обох командах немає місць. Ви поміняєтеся, щойно хтось із суперників погодиться.
lobby-partner-link = 👥 За цим посиланням друг сяде у вашу команду:
computers-sides-help = 🔴 і 🔵 садять бота в цю команду. Як напарник він грає на спільну перемогу.
toast-side = { $side ->
        [red] Ви граєте за червоних.
        [blue] Ви граєте за синіх.
       *[drawn] Вашу команду визначить жереб під час роздачі.
    }
toast-sides-changed = Склад команд змінився. Погляньте на стіл, перш ніж сісти.
seat-partner = { $name } 🤝
button-deal-in-teams = 👥 Грати командами
button-partner = 👥 У напарники
invite-partner-help = Місце у вашій команді чекає на напарника дві хвилини.
toast-invited-partner = Запрошення надіслано. Місце у вашій команді чекає дві хвилини.
invitation-partner = 👥 <b>{ $name }</b> кличе вас у напарники — зіграти в дурня однією командою.

## The result

result-side-lost = 🤡 <b>У дурнях { $side ->
        [red] червоні
       *[blue] сині
    }:</b> { $names }
result-side-won = 🎉 <b>Ваша команда перемогла!</b>
result-own-side-lost = <b>Ваша команда програла.</b>
result-side-left = Ви залишили партію, тому вам зараховано поразку.
result-epaulettes = 🎖 { $who ->
        [you] Ви отримуєте
       *[other] { $name } отримує
    } { $count ->
        [one] <b>погон</b>
       *[other] <b>погони на обидва плеча</b>
    }!
result-team-ratings = <b>Командний рейтинг</b>
resign-side-ends = <b>Здаєтеся?</b> Партія скінчиться, і в дурнях лишиться вся ваша команда.
resign-side-stand-in = <b>Залишити партію?</b> За вас дограє бот. Вам зарахують поразку, навіть якщо команда переможе.
picture-side-verdict = У дурнях { $side ->
        [red] червоні
       *[blue] сині
    }: { $names }
picture-epaulettes = { $count ->
        [one] з погоном
       *[other] з погонами
    }
history-partners = { $count ->
        [one] напарник
       *[other] напарники
    }: { $names }

## Figures

variant-teams = Командний
stats-epaulettes = 🎖 Отримано погонів: { $count }
top-pairs-title = 👥 <b>Найкращі пари</b>
top-pair-line = { $place } { $first } і { $second } · перемог { $won } з { $games }
top-epaulettes-note = <i>🎖 — погони: найменші карти, узяті в останньому заході.</i>

## Refusals

refused-no-teams = За цим столом немає команд: кожен грає за себе.
refused-teams-not-simple = У простого дурня командами не грають. Спробуйте /newgame 2x2 (підкидний) або /newgame перевідний 2x2.
refused-team-size = Командами грають 2x2 або 3x3. Спробуйте /newgame 2x2.
refused-teams-short = Командами грають учотирьох або вшістьох. { $count ->
        [one] Бракує одного: зачекайте або додайте бота.
       *[other] Бракує { $count } гравців: зачекайте або додайте ботів.
    }
refused-sides-uneven = { $side ->
        [red] Червоних
       *[blue] Синіх
    } забагато. Спершу хтось має змінити команду.
refused-side-full = У { $side ->
        [red] червоних
       *[blue] синіх
    } немає місць. Оберіть іншу команду або зачекайте, доки хтось пересяде.
refused-kept-for-partner = Це місце чекає на запрошеного напарника. Спробуйте через { $seconds } с.
refused-no-room-for-partner = У вашій команді немає місць. Змініть команду або запросіть у суперники.
refused-not-in-tournaments = У турнірі такого налаштування немає: він сам розсаджує гравців і веде рахунок, а кожен грає за себе.
refused-quick-match-for-two = У швидкій грі кожен за себе. Щоб зіграти командами, надішліть /newgame 2x2 і відкрийте стіл для всіх.

## On the web

web-pick-side = { $side ->
        [red] За червоних
       *[blue] За синіх
    }
web-swap = Помінятися
web-wants-swap = хоче помінятися
web-swap-withdraw = Лишитися
web-partner-awaited = Чекаємо на напарника
web-as-partner = У напарники
web-as-opponent = У суперники
web-computer-partner = Як напарник бот грає на спільну перемогу.
web-partner-invited = Запрошення надіслано. Місце у вашій команді чекає дві хвилини.
web-invited-as-partner = Кличе вас у напарники
web-partners = { $count ->
        [one] Ваш напарник: { $names }.
       *[other] Ваші напарники: { $names }.
    }
web-table-role-partner = напарник
web-resign-side-ends = Партія скінчиться, і в дурнях лишиться вся ваша команда.
web-resign-side-stand-in = За вас дограє бот. Вам зарахують поразку, навіть якщо команда переможе.
web-result-side-won = Перемога!
web-result-side-lost = Ви в дурнях
web-side-by-lot = За жеребом
web-in-teams = Командами, з ботом у напарниках
web-plays-for = { $who ->
        [you] Ви граєте
       *[other] { $name } грає
    } за напарника без карт.
web-history-partners = { $count ->
        [one] Напарник
       *[other] Напарники
    }: { $names }
web-result-side = Програють { $side ->
        [red] червоні
       *[blue] сині
    }.
web-result-left-side = Вам зараховано поразку.
web-team-rating = Командний рейтинг
web-result-epaulettes = { $who ->
        [you] Ви отримуєте
       *[other] { $name } отримує
    } { $count ->
        [one] погон
       *[other] погони на обидва плеча
    }!
web-with-epaulettes = { $count ->
        [one] з погоном
       *[other] з погонами
    }
web-count-epaulettes = Отримано погонів: { $count }
