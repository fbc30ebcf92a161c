## History and leaders

web-no-history = Здесь появятся ваши сыгранные партии.
web-outcome-won = Победа
web-outcome-lost = Поражение
web-outcome-drawn = Ничья
web-leaders = Лучшие игроки
web-no-leaders = В этой игре ещё ни у кого нет рейтинга. Первое место свободно!

## Profile

web-profile = Профиль
web-name = Имя, которое видят другие
web-name-saved = Имя сохранено.
web-guest-note = Вы гость: ваши партии и рейтинг доступны только из этого браузера.
web-linked-note = Вы играете под своим аккаунтом Telegram: здесь и в чате одни и те же партии.
web-count-games = Партий
web-count-won = Побед
web-count-lost = В дураках
web-count-streak = Серия
web-ratings = Рейтинг
web-rank-badge = № { $rank }
web-tally-people = Побед: { $won } из { $games }
web-tally-computers = С компьютером побед: { $won } из { $games }
web-tally-none = Партий пока нет
web-ratings-note = В рейтинг идут только партии между людьми. Знак вопроса значит, что их пока мало.
web-trophies = Награды
web-privacy = Ваши данные
web-privacy-note = Сайт хранит ваше имя, настройки, партии, рейтинги, итоги турниров, приглашения и чёрный список, а если вы пользуетесь Telegram — ваш id в нём. Счётчиков и трекеров здесь нет.
web-export = Скачать мои данные
web-erase = Удалить мои данные
web-erase-warning = Вы выйдете из-за всех столов и навсегда потеряете имя, рейтинги и историю. У других игроков партии останутся, но без вашего имени.
web-erase-confirm = Удалить навсегда
web-erased = Ваши данные удалены.
web-sign-out = Выйти в этом браузере
web-sign-out-others = Выйти в других браузерах ({ $count })

## Linking to Telegram

web-link = Привязать Telegram
web-link-steps = Откройте бота и наберите там это число. Ваши партии и рейтинг перейдут в аккаунт Telegram и будут доступны и здесь, и в чате.
web-link-open = Открыть бота
web-link-command = Или отправьте { $bot } команду:
web-link-warning = Ссылка сработает один раз и действует ещё { $time }. Никому её не передавайте.
web-link-renew = Получить новую ссылку

## Linking, as the chat asks it

link-offer = Привязать гостя «{ $name }» с сайта к вашему аккаунту? Из его браузера можно будет играть от вашего имени, смотреть и удалять ваши данные. Если вы сами только что начали привязку, наберите число, которое видите в браузере. Если ссылку или число вам кто-то прислал, нажмите «Отмена».
link-cancel = Отмена
link-erase = ⌫ Стереть
link-done = Готово. Теперь здесь и в том браузере одни и те же партии. Отключить его можно в профиле на сайте.
link-wrong-number = Число не то, поэтому ничего не привязано. Чтобы попробовать снова, получите новую ссылку в браузере.

## Settings

web-settings = Настройки
web-look = Карты и стол
web-your-hand = Ваши карты
web-sounds = Звуки
web-volume = Громкость
web-haptics = Вибрация
web-general = Общие
web-language = Язык
web-allow-reactions = Показывать реакции других
web-allow-invitations = Принимать приглашения
