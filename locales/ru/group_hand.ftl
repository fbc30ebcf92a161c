### A hand that shows inside a group, to its player only.

button-play-here = 👇 Играть здесь
button-play-in-private = В личном чате
switch-play_in_group = Карты в группе: { $state ->
        [on] да
       *[off] нет
    }
group-hand-choice = Вы за столом. Карты появятся прямо здесь, и увидите их только вы. А можно играть и в личном чате.
group-hand-waiting = Вы за столом. Карты появятся в этом сообщении, его видите только вы. Если оно пропадёт, нажмите под столом <b>Играть здесь</b>.
group-hand-slow = 🐢 <i>Telegram ограничивает сообщения в этой группе, поэтому игра идёт медленно. В личном чате{ $web ->
        [true] {" "}или за веб-столом
       *[false] {""}
    } будет быстрее.</i>
toast-group-slow = 🐢 В группе сейчас медленно. В личном чате будет быстрее.
toast-seated-here = Вы за столом.
lobby-choose-a-way = ⚠️ { $names }: нажмите <b>Играть здесь</b>, чтобы получить карты в группе, или <b>Открыть личный чат</b>.
refused-no-hand-here = За этим столом у вас нет карт.

## Calling a player who may not see their hand

call-for-cards = 🔔 Ваш ход за столом { $table }.
call-for-clock = ⏰ Ваш ход за столом { $table }, время на исходе.
call-ways = Нажмите в группе <b>Играть здесь</b> или продолжайте в этом чате: <b>Мои карты</b>.
mention-for-cards = 🔔 { $name }, ваш ход за столом { $table }. Чтобы увидеть карты, нажмите <b>Играть здесь</b>.
mention-for-clock = ⏰ { $name }, ваш ход за столом { $table }, время на исходе.
mention-for-seat = 🔔 { $name }, за столом { $table } пора начинать. Нажмите <b>Играть здесь</b> в течение минуты, чтобы сохранить место.
