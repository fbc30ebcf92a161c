## What to do now

web-prompt-lead =
    { $variant ->
        [simple] Ваш ход: одной картой, тройкой или пятком
       *[other] Ваш ход
    }
web-prompt-more = Выберите ещё карты, чтобы закончить ход
web-prompt-defend = Отбейтесь или возьмите
web-prompt-transfer = Этот ход можно перевести
web-prompt-must-take = Отбиться нечем, придётся взять
web-prompt-throw = Подкиньте или пасуйте
web-prompt-throw-after-take = { $name } берёт. Можно подкинуть вдогонку
web-prompt-throw-early = Можно заранее выбрать, что подкинуть
web-prompt-waiting = Карта ляжет на стол, как только придёт ваша очередь
web-prompt-other-lead = Ходит { $name }
web-prompt-other-defend = Отбивается { $name }
web-prompt-other-throw = Подкидывает { $name }
web-prompt-out = У вас кончились карты. Остальные доигрывают
web-prompt-left = Вы покинули партию, за вас играет замена
web-returned =
    { $count ->
        [1] Подкинуть уже нельзя, карта остаётся у вас.
       *[other] Подкинуть уже нельзя, карты остаются у вас.
    }
web-timed-out =
    { $count ->
        [1] Время вышло, и ход сделан за вас.
       *[other] Время снова вышло. После трёх пропусков подряд вы покинете партию.
    }

## Buttons

web-move-lead = Ходить
web-move-beat = Отбить
web-move-take = Взять
web-move-add = Подкинуть
web-move-pass = Пас
web-move-transfer = Перевести
web-move-resign = Сдаться
web-take-rest = и взять остальное
web-withdraw = Вернуть
web-clear = Отменить выбор
web-play-yourself = Найти себе игру
web-watching = Вы зритель
web-hint = Подсказка
web-menu = Меню
web-switch-to-2d = Переключить в 2D
web-switch-to-3d = Переключить в 3D
web-no-3d = На этом устройстве 3D не работает, поэтому стол плоский.
web-copy-watch-link = Ссылка для зрителей
web-deal-hash = Хеш этой раздачи. После партии его можно сверить с записью:
web-resign-warning = Вы останетесь в дураках.
web-react = Реакции
web-reaction-hello = Привет
web-reaction-well-played = Отлично сыграно
web-reaction-wow = Ого
web-reaction-oops = Ой
web-reaction-thinking = Хм
web-reaction-thanks = Спасибо

## The result

web-result-won =
    { $place ->
        [1] Победа!
       *[other] Вы не в дураках
    }
web-result-lost = Вы в дураках
web-result-drawn = Ничья
web-result-over = Партия окончена
web-result-durak = В дураках: { $name }.
web-result-you = В другой раз повезёт.
web-result-nobody =
    { $ending ->
        [stalled] За 50 заходов подряд ничего не ушло в бито.
       *[other] Последние игроки вышли разом.
    }
web-rematch = Реванш
web-accept-rematch = Принять реванш
web-to-rematch = Перейти к реваншу
web-replay = По ходам

## Stepping through a game

web-the-deal = Карты розданы
web-did-lead = { $name } ходит
web-did-beat = { $name } отбивается
web-did-take = { $name } берёт
web-did-add = { $name } подкидывает
web-did-pass = { $name } пасует
web-did-transfer = { $name } переводит
web-did-resign = { $name } сдаётся
web-moves = Ходы
web-step-to-first = К раздаче
web-step-to-back = Предыдущий ход
web-step-to-next = Следующий ход
web-step-to-last = В конец
web-show-hands = Открыть все карты
web-hide-hands = Скрыть чужие карты
web-record-file = Скачать запись партии
web-review = Разбор
web-no-mistakes = Компьютер не нашёл у вас серьёзных ошибок в этой партии.
web-move-number = Ход { $number }
web-cost = −{ $percent }% шансов
web-missed-win = упущена победа
web-you-played = Ваш выбор:
web-better = Лучше:
web-show-position = Показать на столе
