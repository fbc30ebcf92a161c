## The quick match

search-title = 🔎 <b>Ищу соперника</b> · { $variant }
search-waited = Ожидание: { $time }
search-hint = Как только он найдётся, карты придут сюда.
search-offer = Пока никого. Я продолжаю искать, но можно сразу сыграть с компьютером.
search-stopped = Поиск остановлен.
search-nobody = Соперник не нашёлся, поиск остановлен. Попробуйте ещё раз, сыграйте с компьютером или создайте стол, чтобы вас нашли другие.
button-stop-search = Отмена
button-search-again = ⚡ Искать снова

## Refusals

refused-already-playing = У вас уже идёт быстрая игра. Сначала доиграйте её.
refused-not-searching = Этот поиск уже закончен.
refused-queue-closed = В трёх партиях за сутки ваше время вышло, а вы не сделали ни хода. Быстрая игра откроется через { $minutes } мин.

## On the web

web-searching = Ищем соперника
web-search-about = Партия начнётся, как только кто-нибудь найдётся.
web-search-offer = Пока никого. Подождите ещё или сыграйте с компьютером.
web-search-over = Поиск остановлен.
web-search-again = Искать снова
