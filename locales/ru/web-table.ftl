## Настройки стола в браузере

felt-view = Стол
felt-view-2d = 2D
felt-view-3d = 3D
felt-face = Карты
felt-face-classic = Классика
felt-face-bold = Крупные
felt-face-folk = Лубок
felt-face-night = Полночь
felt-back = Рубашка
felt-back-lattice = Сетка
felt-back-berry = Рябина
felt-back-frost = Иней
felt-back-deco = Лучи
felt-cloth = Покрытие стола
felt-cloth-green = Сукно
felt-cloth-blue = Жаккард
felt-cloth-wine = Бархат
felt-cloth-oak = Дуб
felt-fourColour = Четырёхцветная колода
felt-size = Размер карт
felt-size-small = Мелкие
felt-size-medium = Средние
felt-size-large = Крупные
felt-order = Порядок карт
felt-order-rank = По старшинству
felt-order-suit = По мастям
felt-order-trumps-first = Сначала козыри
felt-hand = Ведущая рука
felt-hand-right = Правая
felt-hand-left = Левая
felt-speed = Анимация
felt-speed-slow = Медленно
felt-speed-normal = Обычно
felt-speed-fast = Быстро
felt-speed-off = Нет
felt-theme = Тема
felt-theme-auto = Авто
felt-theme-light = Светлая
felt-theme-dark = Тёмная
felt-sound-turn = Ваш ход
felt-sound-card = Карта на столе
felt-sound-take = Игрок берёт
felt-sound-clock = Время на исходе
felt-sound-result = Итог партии

## Пометки на столе

felt-role-leader = ходит
felt-role-defender = отбивается
felt-role-thrower = подкидывает
felt-role-takes = берёт
felt-role-passed = пас
felt-role-out = без карт
felt-role-durak = дурак
felt-player-computer = компьютер
felt-you = Вы
felt-player-stand-in = замена

## Что произносит экранный диктор

felt-card =
    { $rank ->
        [r2] двойка
        [r3] тройка
        [r4] четвёрка
        [r5] пятёрка
        [r6] шестёрка
        [r7] семёрка
        [r8] восьмёрка
        [r9] девятка
        [r10] десятка
        [rJ] валет
        [rQ] дама
        [rK] король
       *[rA] туз
    } { $suit ->
        [S] пик
        [H] червей
        [D] бубён
       *[C] треф
    }
felt-table = Стол
felt-seats = Игроки
felt-your-hand = Ваши карты
felt-bout = Карты на столе
felt-count =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
felt-to-move = сейчас ход
felt-seconds =
    { $count ->
        [one] осталась { $count } секунда
        [few] осталось { $count } секунды
       *[many] осталось { $count } секунд
    }
felt-is-trump = козырь
felt-is-playable = можно сыграть
felt-is-waiting = ждёт очереди
felt-beaten = { $card }, сверху { $by }
felt-unbeaten = { $card }, карта не отбита
felt-piles = Козырь: { $trump }. Карт в колоде: { $stock }. В бито: { $discard }.
felt-did-lead = { $name } ходит: { $cards }.
felt-did-add = { $name } подкидывает: { $cards }.
felt-did-transfer = { $name } переводит: { $cards }.
felt-did-beat = { $name } отбивается: { $cards }.
felt-did-take = { $name } берёт.
felt-did-pass = { $name } пасует.
felt-did-resign = { $name } сдаётся.
felt-did-discard = Бито.
felt-did-go-out = { $name } выходит: карт больше нет.
