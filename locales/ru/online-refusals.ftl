refused-advice-busy = Компьютер сейчас занят. Попробуйте чуть позже.
refused-still-thinking = Компьютер ещё думает над вашим прошлым запросом.
refused-hints-against-computer = Подсказки есть только в игре с компьютером.
refused-not-finished = Эта партия ещё не закончена.
refused-no-such-game = Такой партии нет.
refused-players-only = Эту партию могут открыть только её участники.
refused-tournament-table = Турнирную партию нельзя отменить или переиграть.
refused-table-unavailable = Этот стол вам недоступен.
refused-checking-seats = Стол ждёт, пока игроки подтвердят свои места. Это займёт не больше минуты.
refused-already-playing = У вас уже идёт быстрая игра. Сначала доиграйте её.
refused-not-searching = Этот поиск уже закончен.
refused-unknown-player = Этого игрока нет среди ваших соперников.
refused-block-limit =
    Можно заблокировать не больше { $limit } { $limit ->
        [one] игрока
       *[other] игроков
    }. Сначала разблокируйте кого-нибудь.
refused-invitations-off = Этот игрок не принимает приглашения.
refused-invitation-limit =
    За час можно отправить { $limit } { $limit ->
        [one] приглашение
        [few] приглашения
       *[many] приглашений
    }. Поделитесь ссылкой на стол.
refused-invited-lately =
    Вы недавно приглашали этого игрока. Позвать снова можно через { $minutes } { $minutes ->
        [one] минуту
        [few] минуты
       *[many] минут
    }.
refused-invitee-seated = Этот игрок уже за столом.
refused-invitation-gone = Это приглашение больше не действует.
refused-reaction-limit = Слишком много реакций. Подождите несколько секунд.
refused-name-length =
    В имени должно быть от 1 до { $limit } { $limit ->
        [one] символа
       *[other] символов
    }.
refused-name-contact = В имени не может быть юзернейма, ссылки или номера телефона.
refused-rename-limit = Вы слишком часто меняете имя. Попробуйте позже.
refused-merge-shared-table = Оба игрока сидят за одним столом. Объедините их, когда партия закончится.
