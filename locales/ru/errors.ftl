### Why something did not work. A feature's own refusals are in its file.
### A refusal may be shown as a toast, so it has no markup and at most 200 characters.

## Failures

failed = Не получилось, извините. Всё осталось как было, попробуйте ещё раз.
failed-storage = Сейчас я не могу ничего сохранить, поэтому действие не засчитано. С партией всё в порядке, попробуйте чуть позже.
refused-busy = Сервер перегружен, поэтому начать новую партию пока нельзя. Начатые партии продолжаются. Попробуйте через минуту.
failed-unreadable = Извините, запись этой партии повреждена, и продолжить её нельзя.

## Requests from a chat

refused-old-button = Эта кнопка больше не работает.
refused-too-fast = Не так быстро! Подождите немного.
refused-private-only = Это работает в личном чате со мной.
refused-not-your-question = Этот вопрос не вам.
refused-double-tap = Похоже на двойное нажатие, поэтому я засчитал только первое.

## Requests to the web API

refused-foreign-origin = Запрос пришёл с другого сайта. Если этот сайт ваш, укажите его адрес в PUBLIC_URL.
refused-malformed = Запрос не удаётся прочитать: проверьте «{ $field }».
refused-too-large = Запрос слишком большой. Предел в байтах: { $limit }.
refused-too-slow = Запрос не пришёл вовремя.
refused-too-many-guests = Сейчас слишком много новых гостей. Попробуйте через минуту.
refused-too-many-sockets = Открыто слишком много страниц этого сайта. Закройте лишние.
