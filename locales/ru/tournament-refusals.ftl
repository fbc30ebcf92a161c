refused-tournament-over = Этот турнир уже закончился.
refused-tournament-started = Этот турнир уже начался.
refused-tournament-full =
    Мест нет: в турнире не больше { $limit ->
        [one] { $limit } участника
       *[other] { $limit } участников
    }.
refused-tournament-limit =
    В группе уже { $limit ->
        [one] { $limit } турнир
        [few] { $limit } турнира
       *[many] { $limit } турниров
    }. Сначала доиграйте или отмените один.
refused-tournament-banned = Вы забанены в группе, которая проводит этот турнир.
refused-tournament-runs-itself = Общий турнир идёт по расписанию.
refused-already-entered = Вы уже участвуете.
refused-not-entered = Вы не участвуете в этом турнире.
refused-entries-closed = Запись на этот турнир закрыта.
refused-no-pause = Взять паузу можно только на арене или в швейцарке и только после начала.
refused-already-paused = Вы уже на паузе.
refused-too-few-entrants =
    Для турнира нужно не меньше { $count ->
        [one] { $count } участника
       *[other] { $count } участников
    }.
refused-organisers-only = Это может сделать только организатор турнира или администратор.
refused-admins-open-tournaments = В этой группе турниры создают только администраторы.
refused-admins-cancel-tournament = Начавшийся турнир может отменить только администратор.
refused-regular-admins-only = Регулярные турниры настраивают только администраторы.
refused-regular-limit =
    В группе может быть не больше { $limit ->
        [one] { $limit } регулярного турнира
       *[other] { $limit } регулярных турниров
    }.
refused-no-such-regular = Этот регулярный турнир больше не проводится.
refused-no-such-zone = Такого часового пояса нет. Укажите название вроде Europe/Moscow.
refused-zone-in-private = Часовой пояс задаёт администратор в группе, для её регулярного турнира. Здесь отправьте просто /tournaments.
refused-round-due = Ваш турнир не будет ждать конца другой партии, так что два таймера могут пойти сразу.
refused-round-due-repeat = { refused-round-due } Чтобы всё равно сыграть, { $by ->
        [tap] нажмите кнопку ещё раз
       *[text] повторите команду или откройте ссылку ещё раз
    }.
refused-merge-in-tournament = Оба игрока участвуют в одном турнире. Объедините их, когда он закончится.
refused-no-such-format = Такого формата я не знаю. Их три: /newtournament на вылет, /newtournament швейцарка и /newtournament арена.
refused-already-organising = Вы уже создали турнир. Найти его можно командой /tournaments.
refused-closed-to-guests = Игры этой группы в Telegram закрыты для гостей. Чтобы войти, привяжите Telegram в профиле.
