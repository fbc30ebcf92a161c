## In the chat

command-puzzle = Задача дня
button-puzzle = 🧩 Задача дня
button-puzzles = Ще задачі ›
button-next-puzzle = Наступна ›
button-puzzle-retry = ↩️ Ще раз
button-puzzle-solution = 🏳️ Розв’язок
button-puzzle-give-up = 🏳️ Розв’язок
button-puzzle-resume = Ще подумати
button-share-result = 📤 Поділитися результатом
button-solve-daily = 🧩 Розв’язати задачу дня
button-missed-win = 🧩 Знайти перемогу: хід { $number }
puzzle-title-daily = 🧩 <b>Задача дня</b> · { $date }
puzzle-title-endless = 🧩 <b>Задача</b>
puzzle-title-review = 🧩 <b>Втрачена перемога за столом { $table }</b>
puzzle-task = <b>Виграйте за будь-якого захисту.</b>
puzzle-task-group = <b>Ваш хід, і виграшний лише один.</b> Розв’язуйте в особистому чаті, щоб не підказати іншим.
puzzle-right = ✅ <b>Правильно.</b> Доведіть до перемоги.
puzzle-draws = ❌ <b>Так перемога вислизає.</b> Суперник зводить на нічию:
puzzle-loses = ❌ <b>Так ви програєте.</b>
puzzle-own-rating = ваш рейтинг { $rating }
puzzle-ends-lost = Суперник без карт, ви в дурнях.
puzzle-ends-drawn = Нічия.
puzzle-solved = 🎉 <b>{ $tries ->
        [1] Розв’язано з першої спроби!
        [2] Розв’язано з другої спроби.
       *[other] Розв’язано з { $tries }-ї спроби.
    }</b>
puzzle-give-up = <b>Показати розв’язок?</b>
puzzle-shown = <b>Розв’язок:</b>
puzzle-rating = Рейтинг у задачах: <b>{ $rating }</b> ({ $gain })
puzzle-next-day = Нова задача — { $when }.
puzzle-newer = Уже є нова задача: /puzzle
puzzle-post-offer = <i>Адміністратор може ввімкнути щоденну задачу: /settings</i>

## The result to share: plain text

puzzle-share-title = 🧩 Дурень, задача на { $date }
puzzle-share-tries = { $tries ->
        [0] не розв’язано
        [1] з першої спроби
        [2] з другої спроби
       *[other] з { $tries }-ї спроби
    }

## Refusals

refused-no-such-puzzle = Ця задача не відкривається. Відкрийте задачу дня з меню.
refused-no-more-puzzles = Ви пройшли всі задачі. Задача дня й далі виходить щодня.
refused-no-forced-win = У цій позиції комп’ютер не знаходить у вас гарантованої перемоги.
refused-puzzle-changed = У цій задачі вже зроблено інший хід. Ось теперішня позиція.
refused-puzzle-resign = У задачі не можна здатися. Зробіть хід: після помилки можна подивитися розв’язок.
refused-move-too-deep = Цей хід комп’ютер не може прорахувати до кінця. Спробуйте інший: спробу не зараховано.
refused-solution-too-deep = Цю позицію комп’ютер не може прорахувати до кінця.

## In the chat and on the web

web-puzzle-easy = легка
web-puzzle-moderate = середня
web-puzzle-hard = складна
web-puzzle-streak = { $count ->
        [one] { $count } день поспіль
        [few] { $count } дні поспіль
       *[many] { $count } днів поспіль
    }
web-puzzle-best-streak = рекорд — { $count }

## On the web

web-puzzle = Задача дня
web-puzzle-about = Щодня нова кінцівка
web-puzzle-title = { $kind ->
        [daily] Задача дня
        [review] Втрачена перемога
       *[endless] Задача
    }
web-puzzle-task = Виграйте за будь-якого захисту.
web-puzzle-right = Правильно!
web-puzzle-draws = Перемога вислизає: суперник зводить на нічию
web-puzzle-loses = Так ви програєте
web-puzzle-solved = { $tries ->
        [1] Розв’язано з першої спроби!
        [2] Розв’язано з другої спроби
       *[other] Розв’язано з { $tries }-ї спроби
    }
web-puzzle-shown = Розв’язок
web-puzzle-start = Початкова позиція
web-puzzle-retry = Ще раз
web-puzzle-solution = Показати розв’язок
web-puzzle-solution-ends = Задача лишиться нерозв’язаною.
web-puzzle-solution-ends-streak = Задача лишиться нерозв’язаною, і серія урветься.
web-puzzle-next = Наступна
web-puzzle-more = Ще задачі
web-puzzle-rating = Рейтинг у задачах
web-puzzle-share = Поділитися
web-puzzle-next-day = Нова задача через { $hours } год
web-puzzle-from-game = Знайти перемогу
web-puzzle-copied = Результат скопійовано.
