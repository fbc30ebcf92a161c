## Settings

language-private = 🌐 На каком языке с вами говорить?
button-client-language = Как в моём Telegram
own-settings =
    ⚙️ <b>Ваши настройки</b>

    Сверху вниз: любимая игра; порядок карт; сколько карт в ряду; какие уведомления со звуком (🔔); что вы хотите получать.
choice-hand_order-rank = По старшинству
choice-hand_order-suit = По мастям
choice-cards-in-row = { $count } в ряд
bell = { $state ->
        [on] 🔔
       *[off] 🔕
    }
switch-sound_turn = { bell } Мой ход
switch-sound_reminder = { bell } Таймер
switch-sound_result = { bell } Итоги
switch-sound_invitations = { bell } Приглашения
switch-mute_reactions = Реакции: { $state ->
        [on] нет
       *[off] да
    }
switch-mute_invitations = Приглашения: { $state ->
        [on] нет
       *[off] да
    }

## A player's name and data

name-question =
    ✏️ Другие игроки видят вас как <b>{ $name }</b>, а ваш юзернейм не видят никогда.

    Чтобы сменить имя, пришлите мне новое, не длиннее { $limit } символов.
name-changed = Теперь другие игроки видят вас как <b>{ $name }</b>.
button-old-name = Вернуть имя из Telegram
privacy =
    🔐 <b>Что я о вас храню</b>

    • Ваш id и имя в Telegram, выбранное имя, язык и настройки.
    • Ваши партии: кто где сидел, колоду и ходы.
    • Рейтинги, итоги турниров, счёт и баны в группах, чёрный список.
    • Ваши жалобы, жалобы на вас и решения модераторов.
    • Друзей, заявки в друзья и ваш счёт с каждым соперником.
    • Ваши задачи, уроки, очки за неделю и месяц и уведомления, о которых вы просили.
    • Приглашения — сутки.

    Бан в группе остаётся и после удаления данных — как запись без имени и id. Если вы отстранены модератором или ваше имя сброшено, ваш id в Telegram хранится, пока это не отменят.

    Другие игроки видят ваше имя, рейтинги и результаты, но не юзернейм и не id. Что вы здесь, видят только друзья. Ваши сообщения я храню, только пока их обрабатываю.
privacy-export = Ваши данные. Карты каждой партии — в её записи: /history.
privacy-erase =
    <b>Удалить все ваши данные?</b>

    Имя, рейтинги, история и настройки исчезнут навсегда, а в идущих партиях вы сдадитесь. У других игроков партии с вами останутся, но без вашего имени. Бан в группе сохранится — как запись без имени и id. Если вы отстранены модератором или ваше имя сброшено, ваш id в Telegram хранится, пока это не отменят.
privacy-erased = Ваши данные удалены. Если отправите /start, начнёте с чистого листа.
button-export = 💾 Скачать
button-erase = 🗑 Удалить
button-erase-yes = Да, удалить
button-erase-no = Нет, оставить
guest-not-linked = Ничего не привязано.

## Linking a guest to Telegram

link-offer = Привязать гостя «{ $name }» с сайта к вашему аккаунту? Из его браузера можно будет играть от вашего имени, смотреть и удалять ваши данные. Если вы сами только что начали привязку, наберите число, которое видите в браузере. Если ссылку или число вам кто-то прислал, нажмите «Отмена».
link-cancel = Отмена
link-erase = ⌫ Стереть
link-loses = <b>После привязки навсегда пропадёт:</b>
link-loses-rating =
    { $variant }: рейтинг { $whose ->
        [guest] гостя
       *[account] этого аккаунта
    } { $points } за { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[many] { $games } партий
    }. Ваш рейтинг будет { $kept }.
link-loses-games =
    { $count ->
        [one] Результат гостя в { $count } партии
       *[other] Результаты гостя в { $count } партиях
    } против этого аккаунта{ $wins ->
        [0] {""}
        [one] , в том числе { $wins } победа
        [few] , в том числе { $wins } победы
       *[many] , в том числе { $wins } побед
    }.
link-loses-places =
    { $count ->
        [one] Место гостя в { $count } турнире
       *[other] Места гостя в { $count } турнирах
    }, где участвовал и этот аккаунт.
link-loses-name = Имя гостя — «{ $name }».
link-loses-settings = Настройки гостя. Останутся настройки этого аккаунта.
link-loses-question = Всё остальное сохранится. Всё равно привязать?
link-anyway = Привязать
link-done = Готово. Теперь здесь и в том браузере одни и те же партии. Отключить его можно в профиле на сайте.
link-wrong-number = Число не то, поэтому ничего не привязано. Чтобы попробовать снова, получите новую ссылку в браузере.

## Refusals

refused-signed-out = Сеанс завершён. Обновите страницу.
refused-init-data-forged = Telegram не подтвердил, кто вы. Откройте игру из бота заново.
refused-init-data-stale = Telegram подтвердил ваш вход больше суток назад. Закройте это окно, отправьте /start и откройте игру из бота заново. Если не поможет, перезапустите Telegram.
refused-download-expired = Эта ссылка больше не действует. Скачайте файл заново.
refused-no-telegram = Этот сайт работает без бота в Telegram. Откройте его адрес в браузере.
refused-already-linked = Telegram уже привязан.
refused-guest-sign-out = Гость не сможет войти снова. Сначала привяжите Telegram или удалите свои данные.
refused-link-expired = Эта ссылка уже использована или устарела. Получите новую в браузере.
refused-name-length =
    В имени должно быть от 1 до { $limit } { $limit ->
        [one] символа
       *[other] символов
    }.
refused-name-contact = В имени не может быть юзернейма, ссылки или номера телефона.
refused-rename-limit = Вы слишком часто меняете имя. Попробуйте позже.
refused-merge-shared-table = Оба игрока сидят за одним столом. Объедините их, когда партия закончится.

## On the web: the table's look and sounds

web-look-view = Стол
web-look-view-2d = 2D
web-look-view-3d = 3D
web-look-face = Карты
web-look-face-classic = Классика
web-look-face-bold = Крупные
web-look-face-folk = Лубок
web-look-face-night = Полночь
web-look-back = Рубашка
web-look-back-lattice = Сетка
web-look-back-berry = Рябина
web-look-back-frost = Иней
web-look-back-deco = Лучи
web-look-cloth = Покрытие стола
web-look-cloth-green = Сукно
web-look-cloth-blue = Жаккард
web-look-cloth-wine = Бархат
web-look-cloth-oak = Дуб
web-look-fourColour = Четырёхцветная колода
web-look-size = Размер карт
web-look-size-small = Мелкие
web-look-size-medium = Средние
web-look-size-large = Крупные
web-look-order = Порядок карт
web-look-order-rank = По старшинству
web-look-order-suit = По мастям
web-look-order-trumps-first = Сначала козыри
web-look-hand = Ведущая рука
web-look-hand-right = Правая
web-look-hand-left = Левая
web-look-speed = Анимация
web-look-speed-slow = Медленно
web-look-speed-normal = Обычно
web-look-speed-fast = Быстро
web-look-speed-off = Нет
web-look-theme = Тема
web-look-theme-auto = Авто
web-look-theme-light = Светлая
web-look-theme-dark = Тёмная
web-sound-turn = Ваш ход
web-sound-card = Карта на столе
web-sound-take = Игрок берёт
web-sound-clock = Время на исходе
web-sound-result = Итог партии

## On the web: the profile

web-profile = Профиль
web-name = Имя, которое видят другие
web-name-saved = Имя сохранено.
web-guest-note = Вы гость: ваши партии и рейтинг доступны только из этого браузера.
web-linked-note = Вы играете под своим аккаунтом Telegram: здесь и в чате одни и те же партии.
web-trophies = Награды
web-privacy = Ваши данные
web-privacy-note = Сайт хранит ваше имя, настройки, партии, рейтинги, итоги турниров, задачи, уроки, друзей, приглашения, чёрный список, жалобы и решения модераторов, а если вы пользуетесь Telegram — ваш id в нём. Счётчиков и трекеров здесь нет. Бан в группе Telegram остаётся и после удаления данных — как запись без имени и id. Если вы отстранены модератором или ваше имя сброшено, ваш id в Telegram хранится, пока это не отменят.
web-export = Скачать мои данные
web-erase = Удалить мои данные
web-erase-warning = Вы выйдете из-за всех столов и навсегда потеряете имя, рейтинги и историю. У других игроков партии останутся, но без вашего имени.
web-erase-warning-linked = Данные удалятся и в Telegram-боте: аккаунт один. Вы выйдете из-за всех столов и навсегда потеряете имя, рейтинги и историю — и здесь, и в чате. У других игроков партии останутся, но без вашего имени. Бан в группе сохранится — как запись без имени и id. Если вы отстранены модератором или ваше имя сброшено, ваш id в Telegram хранится, пока это не отменят.
web-erase-confirm = Удалить навсегда
web-erased = Ваши данные удалены.
web-sign-out = Выйти в этом браузере
web-sign-out-others = Выйти в других браузерах ({ $count })

## On the web: linking to Telegram

web-link = Привязать Telegram
web-link-steps = Откройте бота и наберите там это число. Ваши партии и рейтинг перейдут в аккаунт Telegram и будут доступны и здесь, и в чате. Если что-то может пропасть, бот сначала спросит.
web-link-open = Открыть бота
web-link-command = Или отправьте { $bot } команду:
web-link-warning = Ссылка сработает один раз и действует ещё { $time }. Никому её не передавайте.
web-link-renew = Получить новую ссылку

## On the web: settings

web-settings = Настройки
web-look = Карты и стол
web-your-hand = Ваши карты
web-saved-later = Пока не сохранено. Сохранится, как только появится связь.
web-sounds = Звуки
web-volume = Громкость
web-haptics = Вибрация
web-general = Общие
web-language = Язык
web-allow-reactions = Показывать реакции других
web-allow-invitations = Принимать приглашения
