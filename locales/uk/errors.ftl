### Why something did not work. A feature's own refusals are in its file.
### A refusal may be shown as a toast, so it has no markup and at most 200 characters.

## Failures

failed = Вибачте, не вдалося. Нічого не змінилося, спробуйте ще раз.
failed-storage = Зараз я не можу нічого зберегти, тому дію не зараховано. З партією все гаразд, спробуйте трохи згодом.
refused-busy = Сервер перевантажено, тому почати нову партію поки не можна. Розпочаті партії тривають. Спробуйте за хвилину.
failed-unreadable = Вибачте, запис цієї партії пошкоджено, тож продовжити її не вийде.

## Requests from a chat

refused-old-button = Ця кнопка більше не працює.
refused-too-fast = Не так швидко! Трохи зачекайте.
refused-private-only = Це працює в особистому чаті зі мною.
refused-not-your-question = Це запитання не до вас.
refused-double-tap = Схоже на подвійне натискання, тому зараховано лише перше.

## Requests to the web API

refused-foreign-origin = Запит надійшов з іншого сайту. Якщо цей сайт ваш, укажіть його адресу в PUBLIC_URL.
refused-malformed = Не вдається прочитати запит: перевірте «{ $field }».
refused-too-large = Запит завеликий. Межа в байтах: { $limit }.
refused-too-slow = Запит не надійшов вчасно.
refused-too-many-guests = Зараз забагато нових гостей. Спробуйте за хвилину.
refused-too-many-sockets = Відкрито забагато сторінок цього сайту. Закрийте зайві.
