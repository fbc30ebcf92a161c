# Reporting
button-report = 🚩 Поскаржитися
command-report = Поскаржитися на ім’я чи гравця
report-whom =
    <b>Скарга</b>
    На кого ви хочете поскаржитися?
report-nobody =
    <b>Скарга</b>
    Поскаржитися можна на тих, з ким ви сиділи за одним столом, а таких ще немає.
report-why =
    <b>Скарга</b>: { $name }
    Що не так? Модератор побачить скаргу й партію за столом { $table }, якщо вона була. Гравець не дізнається, хто поскаржився.
web-report-reason-name = Образливе ім’я
web-report-reason-cheating = Нечесна гра
web-report-reason-stalling = Тягне час або псує партію
report-sent = Дякую, скаргу надіслано. Якщо не хочете більше зустрічатися з цим гравцем, заблокуйте його.
refused-report-limit = За день можна надіслати до { $limit } скарг. Спробуйте завтра.

# What a player is told
sanction-name = Рішенням модератора ваше ім’я скинуто як неприйнятне. Оберіть інше в профілі.
sanction-name-lifted = Скидання вашого імені скасовано. Якщо ви вже обрали інше, лишиться воно.
sanction-ban = Рішенням модератора вас відсторонено від загальних ігор: швидкої гри, відкритих столів, загальних турнірів і запрошень незнайомцям. Грати у своїх групах, за посиланням і з комп’ютером можна й далі.
sanction-ban-lifted = Відсторонення знято. Ви знову можете грати з усіма.
sanction-unlisting = Рішенням модератора ваші рейтинги прибрано зі списку найкращих гравців. Грати можна, і партії зараховуються й далі.
sanction-unlisting-lifted = Ваші рейтинги знову в списку найкращих гравців.
refused-public-ban = Рішенням модератора вас відсторонено від загальних ігор. Грати у своїх групах, за посиланням і з комп’ютером можна й далі.
refused-not-listable = З цими гравцями стіл не можна відкрити для всіх. Поділіться посиланням на нього.
refused-name-reset = Це ім’я скинуто рішенням модератора. Оберіть інше.
stats-unlisted = <b>{ $variant }</b>: ⭐{ $points } · прибрано зі списку найкращих
top-unlisted = Рішенням модератора ваші рейтинги прибрано з цього списку.

# /admin
admin-title = <b>Керування</b>
admin-open-reports = 🚩 Відкритих скарг: { $count }
button-admin-reports = 🚩 Скарги
button-admin-find = 🔎 Знайти гравця
button-admin-suspects = 📈 Гра в одні ворота
button-admin-log = 📜 Журнал
admin-reports = <b>Відкриті скарги</b>
admin-none = Тут порожньо.
admin-reason-name = ім’я
admin-reason-cheating = шахрайство
admin-reason-stalling = зволікання
admin-report =
    <b>Скарга { $number }</b> · { $date }
    { $reason }
    Ім’я на той час: { $name }
    Від: { $reporter }
admin-report-closed = Цю скаргу закрито.
admin-game-finished = Стіл { $table }: партію завершено.
admin-game-running = Стіл { $table }: запис з’явиться, коли партія скінчиться.
admin-game-none = Партію до скарги не додано.
button-admin-record = 💾 Запис партії
button-admin-close = ✅ Закрити скаргу
button-admin-reopen = ↩️ Знову відкрити скаргу
admin-find =
    <b>Знайти гравця</b>
    Надішліть /admin і частину імені, номер гравця або Telegram id, наприклад <code>/admin Кім</code>.
admin-found = <b>Знайдені гравці</b>
admin-not-found = Нікого не знайдено.
admin-telegram-id = Telegram id: <code>{ $id }</code>
admin-guest = Гість вебстолу
admin-erased = Дані видалено
admin-figures = Партій: { $games } · поскаржилися: { $reporters }
admin-kind-name = Скидання імені
admin-kind-ban = Відсторонення від загальних ігор
admin-kind-unlisting = Вилучення з найкращих
admin-made = { $date }, модератор <code>{ $operator }</code>
admin-lifted = Скасовано { $date }, модератор <code>{ $operator }</code>
button-impose-name = ✏️ Скинути ім’я
button-impose-ban = ⛔ Відсторонити від загальних ігор
button-impose-unlisting = 📉 Прибрати з найкращих
button-lift-named = ↩️ Повернути «{ $name }»
button-lift-name = ↩️ Скасувати скидання імені
button-lift-ban = ↩️ Зняти відсторонення
button-lift-unlisting = ↩️ Повернути до найкращих
admin-suspects =
    <b>Гра в одні ворота</b>
    Ці гравці перемагають у рейтингових партіях здебільшого тих самих людей. Так буває і між друзями, тому зважайте на рахунок.
admin-suspect =
    { $player } · перемог: { $wins }
    Рахунок { $won }:{ $lost }, суперники: { $names }
admin-log = <b>Журнал</b>

# The web table
web-report = Поскаржитися
web-report-title = Скарга
web-report-whom = На кого ви хочете поскаржитися?
web-report-why = { $name }: що не так?
web-report-note = Модератор побачить скаргу разом із партією. Гравець не дізнається, хто поскаржився.
web-report-nobody = За цим столом немає на кого скаржитися.
web-report-sent = Дякуємо, скаргу надіслано.
web-sanction = Від модератора
web-sanction-read = Зрозуміло
