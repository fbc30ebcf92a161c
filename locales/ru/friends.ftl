## Friends

button-friends = 👥 Друзья
button-friends-asking = 👥 Друзья · 📨{ $count }
command-friends = Друзья: кто готов сыграть
friends-title = 👥 <b>Друзья</b>
friends-none = Здесь появятся те, с кем вы сыграете: их можно будет добавить в друзья и позвать снова.
friends-how = Добавьте в друзья тех, с кем уже играли. Когда заявку примут, вы будете видеть, кто из вас готов сыграть. Нажмите на имя, чтобы открыть профиль.
friends-help = Нажмите на имя, чтобы открыть профиль. Что вы здесь, видят только друзья.
friends-mark-asking = хочет дружить
friends-mark-free = здесь в последние 3 минуты, можно звать
friends-mark-playing = сейчас играет
friends-mark-away = не на месте
friends-mark-asked = ваша заявка ждёт ответа
friends-mark-played = недавний соперник
friend-accepted = 🤝 { $name } принимает вашу заявку. Теперь вы друзья.
button-friends-refresh = 🔄 Обновить
button-friend-ask = ➕ В друзья
button-friend-accept = 🤝 Принять
button-friend-decline = Отклонить
button-friend-withdraw = Отозвать заявку
button-friend-asking = 🤝 Принять в друзья: { $name }
button-unblock = 🔓 Разблокировать
toast-now-asked = Заявка появилась у игрока в списке друзей.
toast-now-friend = Теперь вы друзья.

## Profiles

profile-free = В друзьях, можно звать
profile-playing = В друзьях, сейчас играет
profile-away = В друзьях, не на месте
profile-asked = ⏳ Ваша заявка в друзья ждёт ответа
profile-asking = 📨 Хочет с вами дружить
profile-blocked = 🚫 У вас в чёрном списке
profile-score = ⚔️ Ваш счёт: <b>{ $won } : { $lost }</b> за { $games } { $games ->
        [one] партию
        [few] партии
       *[many] партий
    }
profile-together = 🤝 Побед в одной команде: { $won } из { $games }
profile-not-played = Друг с другом вы ещё не играли.
profile-graph = 📈 <b>{ $name }</b>: рейтинг от партии к партии
profile-question-remove = { $name }: убрать из друзей? Вы перестанете видеть, кто из вас готов сыграть. Сообщения об этом не будет.
profile-question-block = { $name }: заблокировать? Игрок пропадёт из друзей, не сможет вас звать и не попадётся в быстрой игре. Сообщения об этом не будет.
button-profile-graph = 📈 График рейтинга
button-profile-remove = Убрать из друзей
button-profile-block = 🚫 Заблокировать
graph-title = Рейтинг
graph-curve = { $variant } · { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }

## Refusals

refused-no-such-profile = Такого профиля нет, или он удалён.
refused-no-graph = Рейтинга пока нет, поэтому нет и графика.
refused-friend-not-played = Добавить в друзья можно того, с кем вы доиграли хотя бы одну партию.
refused-friend-blocked = Этот игрок у вас в чёрном списке. Сначала разблокируйте его.
refused-friend-request-gone = Эта заявка отозвана или устарела.
refused-friend-requests-off = Этот игрок не принимает заявки в друзья.
refused-friend-list-full = У этого игрока список друзей уже полон.
refused-friend-limit = Друзей может быть не больше { $limit }. Сначала уберите кого-нибудь.
refused-friend-request-limit = Заявок в друзья можно отправить не больше { $limit } в сутки. Попробуйте завтра.
refused-friend-asked-lately =
    Вы недавно отправляли заявку этому игроку. Повторить можно через { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.

## On the web

web-friend-requests = Заявки в друзья
web-friend-requests-sent = Ваши заявки
web-friend-requests-count =
    { $count } { $count ->
        [one] заявка ждёт
        [few] заявки ждут
       *[many] заявок ждут
    } ответа
web-my-friends = Ваши друзья
web-friends-note = «Можно звать» значит, что игрок здесь в последние 3 минуты и не занят партией с таймером. Это видят только друзья.
web-friends-how = Добавьте в друзья тех, с кем уже играли. Когда заявку примут, вы будете видеть, кто из вас готов сыграть.
web-friend-free = можно звать
web-friend-playing = сейчас играет
web-friend-away = не на месте
web-friend-ask = В друзья
web-friend-accept = Принять
web-friend-decline = Отклонить
web-friend-withdraw = Отозвать заявку
web-friend-remove = Убрать из друзей
web-friend-remove-warning = Вы перестанете видеть, кто из вас готов сыграть, пока снова не подружитесь.
web-friend-block = Заблокировать
web-friend-block-warning = Игрок не сможет дружить с вами и звать вас и не попадётся в быстрой игре. Сообщения об этом не будет.
web-friend-asked = { $name } хочет с вами дружить. Ответить можно в разделе «Друзья».
web-friend-accepted = { $name } принимает вашу заявку. Теперь вы друзья.
web-relation-friend = В друзьях
web-relation-asked = Ваша заявка ждёт ответа
web-relation-asking = Хочет с вами дружить
web-relation-blocked = У вас в чёрном списке
web-open-profile = Профиль: { $name }
web-your-score = Ваш счёт
web-score-games =
    за { $games } { $games ->
        [one] партию
        [few] партии
       *[many] партий
    }
web-score-together = Побед в одной команде: { $won } из { $games }
web-not-played = Друг с другом вы ещё не играли.
web-seat-rating = рейтинг { $rating }
web-graph = Рейтинг за последние партии: от { $first } до { $last }
web-ask-name-title = Как вас зовут?
web-ask-name = Это имя увидят за столом. Поменять его можно в профиле.
web-ask-name-go = Продолжить
web-ask-name-skip = Оставить «{ $name }»

## A link's preview

preview-lobby = { $name } зовёт сыграть в дурака
preview-playing = Партия в дурака: { $names }
preview-finished = Сыгранная партия в дурака: { $names }
preview-seats = занято мест: { $taken } из { $seats }
preview-join = Прямо в браузере, без регистрации.
preview-watch = Смотрите прямо в браузере.
