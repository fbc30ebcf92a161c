## Invitations and blocks

invite-whom = ✉️ Кого позвать за стол { $table }? Сначала идут друзья, которых сейчас можно звать, потом остальные и недавние соперники.
blocked-title = 🚫 <b>Чёрный список</b>
blocked-help = Нажмите на имя, чтобы разблокировать игрока.
blocked-none = Вы никого не заблокировали.
invitation = ✉️ <b>{ $name }</b> зовёт сыграть в дурака.
invitation-declined = { $name } отклоняет ваше приглашение.
invitation-after-decline = Приглашение отклонено, { $name } об этом узнает.
invitation-after-mute = Приглашение отклонено, и новых не будет. Включить их снова можно в настройках.
invitation-after-block = { $name } теперь в чёрном списке: не сможет вас звать и не попадётся в быстрой игре.
share-table = Позвать за стол { $table }
share-bot = Предложить сыграть в дурака
share-no-table = Своего стола у вас сейчас нет, поэтому отправится ссылка на бота.
button-accept = Принять
button-decline = Отклонить
button-no-invitations = 🔕 Не звать меня
button-block = 🚫 Заблокировать
toast-invited = Приглашение отправлено.
toast-unblocked = Игрок разблокирован.
invitation-lapsed = Ваше приглашение ({ $name }) больше не действует. Можно позвать ещё раз.

## Reactions

button-reactions = 🙂
button-footer = ‹
button-mute = 🔕
button-unmute = 🔔
toast-reacted = Отправлено: { $emoji }
toast-reactions-mute = Реакции и фразы других игроков скрыты.
toast-reactions-unmute = Реакции и фразы других игроков снова видны.

## Refusals

refused-nobody-to-invite = Здесь можно позвать тех, с кем вы уже играли, но таких пока нет. Остальных зовите кнопкой «Поделиться».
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
refused-reaction-limit = Слишком много реакций и фраз. Подождите несколько секунд.

## On the web

web-recent = Недавние соперники
web-no-friends = Здесь появятся те, с кем вы играли. Чтобы сыграть с другом, создайте стол и отправьте ему ссылку.
web-invite = Позвать
web-invitation-sent = Приглашение отправлено.
web-invitations = Приглашения
web-invited-toast = { $name } зовёт вас сыграть. Ответить можно на вкладке «Играть».
web-accept = Принять
web-decline = Отклонить
web-declined = { $name } сейчас не может играть.
web-block = Заблокировать: { $name }
web-unblock = Разблокировать
web-blocked = Чёрный список
web-invitation-lapsed = Ваше приглашение ({ $name }) больше не действует. Можно позвать ещё раз.
web-react = Реакции и фразы
web-reaction-hello = Привет
web-reaction-well-played = Отлично сыграно
web-reaction-wow = Ого
web-reaction-oops = Ой
web-reaction-thinking = Хм
web-reaction-thanks = Спасибо
