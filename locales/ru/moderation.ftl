# Жалобы
button-report = 🚩 Пожаловаться
command-report = Пожаловаться на имя или игрока
report-whom =
    <b>Жалоба</b>
    На кого вы хотите пожаловаться?
report-nobody =
    <b>Жалоба</b>
    Пожаловаться можно на тех, с кем вы сидели за одним столом, а таких пока нет.
report-why =
    <b>Жалоба</b>: { $name }
    Что не так? Модератор увидит жалобу и партию за столом { $table }, если она была. Игрок не узнает, от кого она.
web-report-reason-name = Оскорбительное имя
web-report-reason-cheating = Нечестная игра
web-report-reason-stalling = Тянет время или портит партию
report-sent = Спасибо, жалоба отправлена. Если не хотите больше встречаться с этим игроком, заблокируйте его.
refused-report-limit = В день можно отправить не больше { $limit } жалоб. Попробуйте завтра.

# Что узнаёт игрок
sanction-name = Ваше имя сброшено модератором как неподходящее. Выберите другое в профиле.
sanction-name-lifted = Сброс вашего имени отменён. Если вы уже выбрали другое, останется оно.
sanction-ban = Вы отстранены модератором от общих игр: быстрой игры, открытых столов, общих турниров и приглашений незнакомым. Играть в своих группах, по ссылке и с компьютером по-прежнему можно.
sanction-ban-lifted = Отстранение снято. Вы снова можете играть со всеми.
sanction-unlisting = Ваши рейтинги убраны модератором из списка лучших игроков. Играть можно, и партии по-прежнему засчитываются.
sanction-unlisting-lifted = Ваши рейтинги снова в списке лучших игроков.
refused-public-ban = Вы отстранены модератором от общих игр. Играть в своих группах, по ссылке и с компьютером по-прежнему можно.
refused-not-listable = С этими игроками стол нельзя открыть для всех. Поделитесь ссылкой на него.
refused-name-reset = Это имя сброшено модератором. Выберите другое.
stats-unlisted = <b>{ $variant }</b>: ⭐{ $points } · убран из списка лучших
top-unlisted = Ваши рейтинги убраны модератором из этого списка.

# /admin
admin-title = <b>Управление</b>
admin-open-reports = 🚩 Открытых жалоб: { $count }
button-admin-reports = 🚩 Жалобы
button-admin-find = 🔎 Найти игрока
button-admin-suspects = 📈 Игра в одни ворота
button-admin-log = 📜 Журнал
admin-reports = <b>Открытые жалобы</b>
admin-none = Здесь пусто.
admin-reason-name = имя
admin-reason-cheating = обман
admin-reason-stalling = затягивание
admin-report =
    <b>Жалоба { $number }</b> · { $date }
    { $reason }
    Имя на тот момент: { $name }
    Автор: { $reporter }
admin-report-closed = Эта жалоба закрыта.
admin-game-finished = Стол { $table }: партия окончена.
admin-game-running = Стол { $table }: запись появится, когда партия закончится.
admin-game-none = Партия к жалобе не приложена.
button-admin-record = 💾 Запись партии
button-admin-close = ✅ Закрыть жалобу
button-admin-reopen = ↩️ Открыть жалобу снова
admin-find =
    <b>Найти игрока</b>
    Отправьте /admin и часть имени, номер игрока или Telegram id, например <code>/admin Ким</code>.
admin-found = <b>Найденные игроки</b>
admin-not-found = Никого не нашлось.
admin-telegram-id = Telegram id: <code>{ $id }</code>
admin-guest = Гость веб-стола
admin-erased = Данные удалены
admin-figures = Партий: { $games } · пожаловались: { $reporters }
admin-kind-name = Сброс имени
admin-kind-ban = Отстранение от общих игр
admin-kind-unlisting = Исключение из лучших
admin-made = { $date }, модератор <code>{ $operator }</code>
admin-lifted = Отменено { $date }, модератор <code>{ $operator }</code>
button-impose-name = ✏️ Сбросить имя
button-impose-ban = ⛔ Отстранить от общих игр
button-impose-unlisting = 📉 Убрать из лучших
button-lift-named = ↩️ Вернуть «{ $name }»
button-lift-name = ↩️ Отменить сброс имени
button-lift-ban = ↩️ Снять отстранение
button-lift-unlisting = ↩️ Вернуть в список лучших
admin-suspects =
    <b>Игра в одни ворота</b>
    Эти игроки побеждают в рейтинговых партиях в основном одних и тех же людей. Так бывает и у друзей, поэтому смотрите на счёт.
admin-suspect =
    { $player } · побед: { $wins }
    Счёт { $won }:{ $lost }, соперники: { $names }
admin-log = <b>Журнал</b>

# Веб-стол
web-report = Пожаловаться
web-report-title = Жалоба
web-report-whom = На кого вы хотите пожаловаться?
web-report-why = { $name }: что не так?
web-report-note = Модератор увидит жалобу вместе с партией. Игрок не узнает, от кого она.
web-report-nobody = За этим столом не на кого жаловаться.
web-report-sent = Спасибо, жалоба отправлена.
web-sanction = От модератора
web-sanction-read = Понятно
