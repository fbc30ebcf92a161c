## Sides

side-red = Красные
side-blue = Синие
side-drawn = Жребий
lobby-side = { $mark } <b>{ $side }</b> · { $count } из { $seats }
lobby-side-drawn = 🎲 <b>По жребию</b>
lobby-teams-short = Выберите команду или положитесь на жребий. { $count ->
        [one] Нужен ещё один игрок
        [few] Нужно ещё { $count } игрока
       *[many] Нужно ещё { $count } игроков
    }, можно добавить бота.
lobby-sides-uneven = ⚠️ { $side ->
        [red] Красных
       *[blue] Синих
    } слишком много. Партия начнётся, когда кто-нибудь сменит команду.
lobby-partner-awaited = ✉️ <i>ждём напарника</i>
lobby-swap-offer = 🔄 { $names } { $count ->
        [one] хочет
       *[other] хотят
    } в другую команду. Чтобы поменяться, нажмите <b>{ $side ->
        [red] Красные
       *[blue] Синие
    }</b>.
toast-swap-offered = В обеих командах мест нет. Вы поменяетесь, как только кто-то из соперников согласится.
lobby-partner-link = 👥 По этой ссылке друг сядет в вашу команду:
computers-sides-help = 🔴 и 🔵 сажают бота в эту команду. В напарниках он играет на общую победу.
toast-side = { $side ->
        [red] Вы играете за красных.
        [blue] Вы играете за синих.
       *[drawn] Вашу команду решит жребий при раздаче.
    }
toast-sides-changed = Состав команд изменился. Посмотрите на стол, прежде чем сесть.
seat-partner = { $name } 🤝
button-deal-in-teams = 👥 Раздать командами
button-partner = 👥 В напарники
invite-partner-help = Место в вашей команде ждёт напарника две минуты.
toast-invited-partner = Приглашение отправлено. Место в вашей команде ждёт две минуты.
invitation-partner = 👥 <b>{ $name }</b> зовёт вас в напарники — сыграть в дурака одной командой.

## The result

result-side-lost = 🤡 <b>В дураках { $side ->
        [red] красные
       *[blue] синие
    }:</b> { $names }
result-side-won = 🎉 <b>Победа вашей команды!</b>
result-own-side-lost = <b>Ваша команда проиграла.</b>
result-side-left = Вы покинули партию, поэтому вам засчитано поражение.
result-epaulettes = 🎖 { $who ->
        [you] Вы получаете
       *[other] { $name } получает
    } { $count ->
        [one] <b>погон</b>
       *[other] <b>погоны на оба плеча</b>
    }!
result-team-ratings = <b>Командный рейтинг</b>
resign-side-ends = <b>Сдаётесь?</b> Партия закончится, и в дураках останется вся ваша команда.
resign-side-stand-in = <b>Покинуть партию?</b> За вас доиграет бот. Вам засчитают поражение, даже если команда победит.
picture-side-verdict = В дураках { $side ->
        [red] красные
       *[blue] синие
    }: { $names }
picture-epaulettes = { $count ->
        [one] с погоном
       *[other] с погонами
    }
history-partners = { $count ->
        [one] напарник
       *[other] напарники
    }: { $names }

## Figures

variant-teams = Командный
stats-epaulettes = 🎖 Получено погон: { $count }
top-pairs-title = 👥 <b>Лучшие пары</b>
top-pair-line = { $place } { $first } и { $second } · побед { $won } из { $games }
top-epaulettes-note = <i>🎖 — погоны: младшие карты, взятые в последнем заходе.</i>

## Refusals

refused-no-teams = За этим столом нет команд: каждый играет за себя.
refused-teams-not-simple = В простого дурака командами не играют. Попробуйте /newgame 2x2 (подкидной) или /newgame переводной 2x2.
refused-team-size = Командами играют 2x2 или 3x3. Попробуйте /newgame 2x2.
refused-teams-short = Командами играют вчетвером или вшестером. { $count ->
        [one] Не хватает одного: подождите или добавьте бота.
       *[other] Не хватает { $count } игроков: подождите или добавьте ботов.
    }
refused-sides-uneven = { $side ->
        [red] Красных
       *[blue] Синих
    } слишком много. Сначала кому-то нужно сменить команду.
refused-side-full = У { $side ->
        [red] красных
       *[blue] синих
    } мест нет. Выберите другую команду или подождите, пока кто-нибудь пересядет.
refused-kept-for-partner = Это место ждёт приглашённого напарника. Попробуйте через { $seconds } с.
refused-no-room-for-partner = В вашей команде мест нет. Смените команду или позовите в соперники.
refused-not-in-tournaments = В турнире такой настройки нет: он сам рассаживает игроков и ведёт счёт, и каждый играет за себя.
refused-quick-match-for-two = В быстрой игре каждый за себя. Чтобы сыграть командами, отправьте /newgame 2x2 и откройте стол для всех.

## On the web

web-pick-side = { $side ->
        [red] За красных
       *[blue] За синих
    }
web-swap = Поменяться
web-wants-swap = хочет поменяться
web-swap-withdraw = Остаться
web-partner-awaited = Ждём напарника
web-as-partner = В напарники
web-as-opponent = В соперники
web-computer-partner = В напарниках бот играет на общую победу.
web-partner-invited = Приглашение отправлено. Место в вашей команде ждёт две минуты.
web-invited-as-partner = Зовёт вас в напарники
web-partners = { $count ->
        [one] Ваш напарник: { $names }.
       *[other] Ваши напарники: { $names }.
    }
web-table-role-partner = напарник
web-resign-side-ends = Партия закончится, и в дураках останется вся ваша команда.
web-resign-side-stand-in = За вас доиграет бот. Вам засчитают поражение, даже если команда победит.
web-result-side-won = Победа!
web-result-side-lost = Вы в дураках
web-side-by-lot = По жребию
web-in-teams = Командами, с ботом в напарниках
web-plays-for = { $who ->
        [you] Вы играете
       *[other] { $name } играет
    } за вышедшего напарника.
web-history-partners = { $count ->
        [one] Напарник
       *[other] Напарники
    }: { $names }
web-result-side = Проигрывают { $side ->
        [red] красные
       *[blue] синие
    }.
web-result-left-side = Вам засчитано поражение.
web-team-rating = Командный рейтинг
web-result-epaulettes = { $who ->
        [you] Вы получаете
       *[other] { $name } получает
    } { $count ->
        [one] погон
       *[other] погоны на оба плеча
    }!
web-with-epaulettes = { $count ->
        [one] с погоном
       *[other] с погонами
    }
web-count-epaulettes = Получено погон: { $count }
