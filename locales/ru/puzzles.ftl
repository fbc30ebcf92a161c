## In the chat

command-puzzle = Задача дня
button-puzzle = 🧩 Задача дня
button-puzzles = Ещё задачи ›
button-next-puzzle = Следующая ›
button-puzzle-retry = ↩️ Ещё раз
button-puzzle-solution = 🏳️ Решение
button-puzzle-give-up = 🏳️ Решение
button-puzzle-resume = Ещё подумать
button-share-result = 📤 Поделиться результатом
button-solve-daily = 🧩 Решить задачу дня
button-missed-win = 🧩 Найти победу: ход { $number }
puzzle-title-daily = 🧩 <b>Задача дня</b> · { $date }
puzzle-title-endless = 🧩 <b>Задача</b>
puzzle-title-review = 🧩 <b>Упущенная победа за столом { $table }</b>
puzzle-task = <b>Выиграйте при любой защите.</b>
puzzle-task-group = <b>Ваш ход, и выигрывает только один.</b> Решайте в личном чате, чтобы не подсказать остальным.
puzzle-right = ✅ <b>Верно.</b> Доведите до победы.
puzzle-draws = ❌ <b>Так победа уходит.</b> Соперник сводит вничью:
puzzle-loses = ❌ <b>Так вы проигрываете.</b>
puzzle-own-rating = ваш рейтинг { $rating }
puzzle-ends-lost = Соперник без карт, вы в дураках.
puzzle-ends-drawn = Ничья.
puzzle-solved = 🎉 <b>{ $tries ->
        [1] Решено с первой попытки!
        [2] Решено со второй попытки.
       *[other] Решено с { $tries }-й попытки.
    }</b>
puzzle-give-up = <b>Показать решение?</b>
puzzle-shown = <b>Решение:</b>
puzzle-rating = Рейтинг в задачах: <b>{ $rating }</b> ({ $gain })
puzzle-next-day = Новая задача — { $when }.
puzzle-newer = Уже есть новая задача: /puzzle
puzzle-post-offer = <i>Администратор может включить задачу на каждый день: /settings</i>

## The result to share: plain text

puzzle-share-title = 🧩 Дурак, задача на { $date }
puzzle-share-tries = { $tries ->
        [0] не решена
        [1] с первой попытки
        [2] со второй попытки
       *[other] с { $tries }-й попытки
    }

## Refusals

refused-no-such-puzzle = Эту задачу не открыть. Откройте задачу дня из меню.
refused-no-more-puzzles = Вы прошли все задачи. Задача дня по-прежнему выходит каждый день.
refused-no-forced-win = В этой позиции компьютер не находит у вас верной победы.
refused-puzzle-changed = В этой задаче уже сделан другой ход. Вот позиция сейчас.
refused-puzzle-resign = В задаче нельзя сдаться. Сделайте ход: после ошибки можно посмотреть решение.
refused-move-too-deep = Этот ход компьютер не может просчитать до конца. Попробуйте другой: попытка не засчитана.
refused-solution-too-deep = Эту позицию компьютер не может просчитать до конца.

## In the chat and on the web

web-puzzle-easy = лёгкая
web-puzzle-moderate = средняя
web-puzzle-hard = трудная
web-puzzle-streak = { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }
web-puzzle-best-streak = рекорд — { $count }

## On the web

web-puzzle = Задача дня
web-puzzle-about = Каждый день новая концовка
web-puzzle-title = { $kind ->
        [daily] Задача дня
        [review] Упущенная победа
       *[endless] Задача
    }
web-puzzle-task = Выиграйте при любой защите.
web-puzzle-right = Верно!
web-puzzle-draws = Победа уходит: соперник сводит вничью
web-puzzle-loses = Так вы проигрываете
web-puzzle-solved = { $tries ->
        [1] Решено с первой попытки!
        [2] Решено со второй попытки
       *[other] Решено с { $tries }-й попытки
    }
web-puzzle-shown = Решение
web-puzzle-start = Начальная позиция
web-puzzle-retry = Ещё раз
web-puzzle-solution = Показать решение
web-puzzle-solution-ends = Задача останется нерешённой.
web-puzzle-solution-ends-streak = Задача останется нерешённой, и серия прервётся.
web-puzzle-next = Следующая
web-puzzle-more = Ещё задачи
web-puzzle-rating = Рейтинг в задачах
web-puzzle-share = Поделиться
web-puzzle-next-day = Новая задача через { $hours } ч
web-puzzle-from-game = Найти победу
web-puzzle-copied = Результат скопирован.
