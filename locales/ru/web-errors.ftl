## What the site refuses

refused-signed-out = Сеанс завершён. Обновите страницу.
refused-init-data-forged = Telegram не подтвердил, кто вы. Откройте игру из бота заново.
refused-init-data-stale = Это окно открыто слишком давно. Закройте его и откройте игру из бота заново.
refused-no-telegram = Этот сайт работает без бота в Telegram. Откройте его адрес в браузере.
refused-foreign-origin = Запрос пришёл с другого сайта. Если этот сайт ваш, укажите его адрес в PUBLIC_URL.
refused-malformed = Запрос не удаётся прочитать: проверьте «{ $field }».
refused-too-large = Запрос слишком большой. Предел в байтах: { $limit }.
refused-too-slow = Запрос не пришёл вовремя.
refused-too-many-guests = Сейчас слишком много новых гостей. Попробуйте через минуту.
refused-too-many-sockets = Открыто слишком много страниц этого сайта. Закройте лишние.
refused-not-your-seat = Это не ваше место.
refused-already-linked = Telegram уже привязан.
refused-guest-sign-out = Гость не сможет войти снова. Сначала привяжите Telegram или удалите свои данные.
refused-link-expired = Эта ссылка уже использована или устарела. Получите новую в браузере.
refused-unknown-tournament = Такого турнира нет.
refused-guest-in-group = Это турнир группы в Telegram. Чтобы участвовать, привяжите Telegram в профиле.
