### A hand that shows inside a group, to its player only.

button-play-here = 👇 Грати тут
button-play-in-private = В особистому чаті
switch-play_in_group = Карти в групі: { $state ->
        [on] так
       *[off] ні
    }
group-hand-choice = Ви за столом. Карти з’являться просто тут, і побачите їх лише ви. А можна грати й в особистому чаті.
group-hand-waiting = Ви за столом. Карти з’являться в цьому повідомленні, його бачите лише ви. Якщо воно зникне, натисніть під столом <b>Грати тут</b>.
group-hand-slow = 🐢 <i>Telegram обмежує повідомлення в цій групі, тому гра йде повільно. В особистому чаті{ $web ->
        [true] {" "}або за вебстолом
       *[false] {""}
    } буде швидше.</i>
toast-group-slow = 🐢 У групі зараз повільно. В особистому чаті буде швидше.
toast-seated-here = Ви за столом.
lobby-choose-a-way = ⚠️ { $names }: натисніть <b>Грати тут</b>, щоб отримати карти в групі, або <b>Особистий чат</b>.
refused-no-hand-here = За цим столом у вас немає карт.

## Calling a player who may not see their hand

call-for-cards = 🔔 Ваш хід за столом { $table }.
call-for-clock = ⏰ Ваш хід за столом { $table }, час спливає.
call-ways = Натисніть у групі <b>Грати тут</b> або грайте далі в цьому чаті: <b>Мої карти</b>.
mention-for-cards = 🔔 { $name }, ваш хід за столом { $table }. Щоб побачити карти, натисніть <b>Грати тут</b>.
mention-for-clock = ⏰ { $name }, ваш хід за столом { $table }, час спливає.
mention-for-seat = 🔔 { $name }, за столом { $table } час починати. Натисніть <b>Грати тут</b> протягом хвилини, щоб зберегти місце.
