## The player's set-up of the web table

felt-view = Table
felt-view-2d = 2D
felt-view-3d = 3D
felt-face = Card faces
felt-face-classic = Classic
felt-face-bold = Big and bold
felt-face-folk = Folk
felt-face-night = Midnight
felt-back = Card backs
felt-back-lattice = Lattice
felt-back-berry = Rowan
felt-back-frost = Frost
felt-back-deco = Sunburst
felt-cloth = Table cloth
felt-cloth-green = Baize
felt-cloth-blue = Damask
felt-cloth-wine = Velvet
felt-cloth-oak = Oak
felt-fourColour = Four-colour deck
felt-size = Card size
felt-size-small = Small
felt-size-medium = Medium
felt-size-large = Large
felt-order = Hand order
felt-order-rank = By rank
felt-order-suit = By suit
felt-order-trumps-first = Trumps first
felt-hand = Playing hand
felt-hand-right = Right
felt-hand-left = Left
felt-speed = Animation
felt-speed-slow = Slow
felt-speed-normal = Normal
felt-speed-fast = Fast
felt-speed-off = Off
felt-theme = Theme
felt-theme-auto = Automatic
felt-theme-light = Light
felt-theme-dark = Dark
felt-sound-turn = Your turn
felt-sound-card = A card is played
felt-sound-take = Cards are taken
felt-sound-clock = Time is running out
felt-sound-result = The result

## Marks on the table

felt-role-leader = leads
felt-role-defender = defends
felt-role-thrower = throws in
felt-role-takes = takes
felt-role-passed = pass
felt-role-out = out
felt-role-durak = durak
felt-player-computer = computer
felt-you = You
felt-player-stand-in = stand-in

## What a screen reader says

felt-card =
    { $rank ->
        [r2] two
        [r3] three
        [r4] four
        [r5] five
        [r6] six
        [r7] seven
        [r8] eight
        [r9] nine
        [r10] ten
        [rJ] jack
        [rQ] queen
        [rK] king
       *[rA] ace
    } of { $suit ->
        [S] spades
        [H] hearts
        [D] diamonds
       *[C] clubs
    }
felt-table = Table
felt-seats = Players
felt-your-hand = Your hand
felt-bout = Cards on the table
felt-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
felt-to-move = to move
felt-seconds =
    { $count ->
        [one] { $count } second left
       *[other] { $count } seconds left
    }
felt-is-trump = trump
felt-is-playable = can be played
felt-is-waiting = waiting to be thrown in
felt-beaten = { $card }, beaten by the { $by }
felt-unbeaten = { $card }, not beaten
felt-piles = Trump card: { $trump }. Cards in the stock: { $stock }. In the discard: { $discard }.
felt-did-lead = { $name } leads: { $cards }.
felt-did-add = { $name } throws in: { $cards }.
felt-did-transfer = { $name } transfers: { $cards }.
felt-did-beat = { $name } beats: { $cards }.
felt-did-take = { $name } takes.
felt-did-pass = { $name } passes.
felt-did-resign = { $name } resigns.
felt-did-discard = The cards go to the discard.
felt-did-go-out = { $name } is out.
