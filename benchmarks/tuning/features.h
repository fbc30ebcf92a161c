/* engine/ai/features.py in C. A test holds the two to each other. */

enum { LEADS, ADDS, BEATS, TAKES, PASSES, PILES_ON, PHASES };

/* Where each group of features starts. */
enum {
    MINE = 0,
    MINE_UNDER = MINE + 2 * 13,
    THEIRS = MINE_UNDER + 2 * 5 * 3,
    THEIRS_UNDER = THEIRS + 2 * 13,
    UNSEEN = THEIRS_UNDER + 2 * 3 * 3,
    ATTACK = UNSEEN + 2 * 13 * 2,
    ATTACK_UNDER = ATTACK + 2 * 13,
    LENGTHS = ATTACK_UNDER + 2 * 5 * 3,
    PAIRS = LENGTHS + 2 * 6 * 4,
    MY_COUNT = PAIRS + 2 * 3 * 13,
    THEIR_COUNT = MY_COUNT + 2 * 16,
    STOCK = THEIR_COUNT + 2 * 16,
    STOCK_AFTER = STOCK + 26,
    DRAWN = STOCK_AFTER + PHASES * 8,
    TURNED = DRAWN + 7 * 7,
    SHARED = TURNED + 3 * 13,
    COVER = SHARED + 5 * 4,
    MY_MATCHES = COVER + 3 * 4,
    THEIR_MATCHES = MY_MATCHES + 4 * 4 * 2,
    UNSEEN_MATCHES = THEIR_MATCHES + 4 * 3 * 2,
    TABLE = UNSEEN_MATCHES + 4 * 8,
    TABLE_TRUMPS = TABLE + 3 * 6 * 3,
    OPTION = TABLE_TRUMPS + 3 * 4,
    STRAIGHTFORWARD = OPTION + 2,
    PLACE = STRAIGHTFORWARD + 6,
    OTHERS = PLACE + 5 * 6,
    IDLE = OTHERS + 3 * 9,
    CUSTOM = IDLE + PHASES * 7,
    SIDE_CARDS = CUSTOM + 3,
    SIDE_COUNT = SIDE_CARDS + 2 * 2 * 13,
    SIDE_MATCHES = SIDE_COUNT + 2 * 2 * 13,
    SIDES = SIDE_MATCHES + 2 * PHASES * 3,
    NEXT = SIDES + 3 * 3,
    ROLE = NEXT + 2 * 8,
    FEATURES = ROLE + 2,
};

typedef struct { int size; int16_t on[200]; } Features;
#define ON(feature) (f->on[f->size++] = (feature))

static void suit_features(Features *f, int suit, Mask mine, Mask theirs, Mask unseen, Mask attack) {
    Mask all = TRUMPS << suit;
    int trump = !suit;
    for (Mask m = mine & all; m; m &= m - 1) {
        Mask above = higher(lowest(m));
        ON(MINE + trump * 13 + lowest(m) / 4);
        ON(MINE_UNDER + (trump * 5 + min(count(unseen & above), 4)) * 3 + min(count(theirs & above), 2));
    }
    for (Mask m = theirs & all; m; m &= m - 1) {
        Mask above = higher(lowest(m));
        ON(THEIRS + trump * 13 + lowest(m) / 4);
        ON(THEIRS_UNDER + (trump * 3 + min(count(unseen & above), 2)) * 3 + min(count(mine & above), 2));
    }
    for (Mask m = unseen & all; m; m &= m - 1)
        ON(UNSEEN + (trump * 13 + lowest(m) / 4) * 2 + !(mine & higher(lowest(m))));
    for (Mask m = attack & all; m; m &= m - 1) {
        Mask above = higher(lowest(m));
        ON(ATTACK + trump * 13 + lowest(m) / 4);
        ON(ATTACK_UNDER + (trump * 5 + min(count(unseen & above), 4)) * 3 + min(count(theirs & above), 2));
    }
    ON(LENGTHS + (trump * 6 + min(count(mine & all), 5)) * 4 + min(count(theirs & all), 3));
}

static void pair_features(Features *f, int side, Mask hand) {
    for (Mask m = paired_ranks(hand); m; m &= m - 1) {
        int plain = count(hand >> lowest(m) & 14);
        ON(PAIRS + (side * 3 + plain - 1) * 13 + lowest(m) / 4);
    }
}

static void team_features(Features *f, const Game *g, Play play, int rival, int phase, int open) {
    int seat = g->turn, seats[2] = {0};
    Mask sides[2] = {0}, ranks = same_ranks(g->table | play.cards);
    for (int other = 0; other < g->players; other++)
        if (g->hands[other] && other != seat && other != rival)
            sides[(other ^ seat) & 1] |= g->hands[other], seats[(other ^ seat) & 1]++;
    for (int side = 0; side < 2; side++) {
        Mask cards = open ? sides[side] : sides[side] & g->shown;
        for (Mask m = cards; m; m &= m - 1) ON(SIDE_CARDS + (side * 2 + !(lowest(m) & 3)) * 13 + lowest(m) / 4);
        ON(SIDE_COUNT + (side * 2 + !g->stock) * 13 + min(count(sides[side]), 12));
        ON(SIDE_MATCHES + (side * PHASES + phase) * 3 + min(count(cards & ranks & PLAIN), 2));
    }
    ON(SIDES + seats[0] * 3 + seats[1]);
    int next = g->left[(g->place + play.transfer) % g->players];
    ON(NEXT + (next == seat || next == rival) * 8 + min(count(g->hands[next]), 7));
    if (seat != g->leader && seat != g->defender) ON(ROLE);
    if (g->greedy_partners & 21 << seat % 2) ON(ROLE + 1);
}

/* The position just after `play`, as the seat to move knows it; with `open`, the rival's hand too,
   and with teams every hand. */
static void describe(const Game *g, Play play, int open, Features *f) {
    int seat = g->turn, defending = seat == g->defender && !play.transfer;
    int rival = defending ? g->leader : play.transfer ? g->left[g->place] : g->defender;
    Mask mine = g->hands[seat] ^ play.cards, table = g->table | play.cards, attack = 0;
    Mask theirs = g->hands[rival], unseen = g->deck & ~g->shown;
    int their_count = count(theirs), room = g->room, phase;
    if (!open && (g->stock || g->live > 2)) theirs &= g->shown;
    for (int other = 0; other < g->players; other++) unseen |= g->hands[other];
    unseen &= ~g->hands[seat] & ~theirs;

    if (defending) {
        phase = play.cards && !play.left ? BEATS : TAKES;
        mine |= play.cards ? play.left : table;
    } else if (g->taken) {
        phase = PILES_ON;
        theirs |= table;
        their_count += count(table);
    } else if (play.cards || play.transfer) {
        attack = g->unbeaten | play.cards;
        phase = attack == table ? LEADS : ADDS;
        room = play.transfer ? min(g->size, their_count) - count(table) : room - count(play.cards);
    } else phase = PASSES;

    f->size = 0;
    for (int suit = 0; suit < 4; suit++) suit_features(f, suit, mine, theirs, unseen, attack);
    pair_features(f, 0, mine);
    pair_features(f, 1, theirs);

    /* The refill, were the attack beaten and the bout over. */
    int my_count = count(mine), their_rest = their_count - count(attack), stock = g->stock;
    int i_draw = max(g->size - my_count, 0), they_draw = max(g->size - their_rest, 0);
    if (defending) they_draw = min(they_draw, stock), i_draw = min(i_draw, stock - they_draw);
    else i_draw = min(i_draw, stock), they_draw = min(they_draw, stock - i_draw);
    int after = stock - i_draw - they_draw;
    ON(MY_COUNT + !after * 16 + min(my_count + i_draw, 15));
    ON(THEIR_COUNT + !after * 16 + min(their_rest + they_draw, 15));
    ON(STOCK + min(stock, 25));
    ON(STOCK_AFTER + phase * 8 + min(after, 7));
    ON(DRAWN + i_draw * 7 + they_draw);
    if (stock) ON(TURNED + (after ? 0 : (defending ? i_draw : !they_draw) ? 1 : 2) * 13 + g->pile[0] / 4);
    ON(SHARED + min(count(mine & same_ranks(theirs)), 4) * 4 + min(count(mine & ~same_ranks(theirs | unseen)), 3));

    if (attack) {
        Mask spent = cover(attack, theirs);
        ON(COVER + phase * 4 + (spent ? 1 + min(count(spent & TRUMPS), 2) : 0));
    }
    if (phase <= TAKES && g->variant != SIMPLE) {
        Mask ranks = room || phase == LEADS ? same_ranks(table) : 0, threat = theirs & ranks;
        Mask matches = mine & ranks & ~table;
        ON(MY_MATCHES + (phase * 4 + min(count(matches & PLAIN), 3)) * 2 + !(matches & TRUMPS));
        ON(THEIR_MATCHES + (phase * 3 + min(count(threat & PLAIN), 2)) * 2 + !(threat & TRUMPS));
        ON(UNSEEN_MATCHES + phase * 8 + min(count(unseen & ranks), 7));
        if (phase == BEATS && threat) {
            Mask spent = cover(threat, mine);
            ON(COVER + phase * 4 + (spent ? 1 + min(count(spent & TRUMPS), 2) : 0));
        }
    }
    if (attack || (phase == BEATS && g->variant != SIMPLE)) {
        int size = phase == LEADS ? count(table) : (count(table) + 1) / 2;
        ON(TABLE + (phase * 6 + min(size, 6) - 1) * 3 + min(room, 2));
        ON(TABLE_TRUMPS + phase * 4 + min(count(table & TRUMPS), 3));
    }
    ON(OPTION + (g->partial || (g->neighbours && g->live > 3)));
    if (g->straightforward) ON(STRAIGHTFORWARD + phase);
    if (g->idle_bouts > 1) ON(IDLE + phase * 7 + min(g->idle_bouts / 2, 7) - 1);
    if (g->no_draws) ON(CUSTOM);
    if (g->showing) ON(CUSTOM + 1 + (phase == LEADS && play.cards && !g->showed));
    if (g->live > 2 && g->teams) team_features(f, g, play, rival, phase, open);
    else if (g->live > 2) {
        int place = 0, fewest = 8, right = seat;
        for (int other = g->left[seat]; other != seat; other = g->left[other])
            fewest = min(fewest, count(g->hands[right = other]));
        for (int other = seat; other != g->defender; other = g->left[other]) place++;
        ON(PLACE + (g->live - 2) * 6 + place);
        ON(OTHERS + min(count(g->hands[g->left[seat]]), 8));
        ON(OTHERS + 9 + min(count(g->hands[right]), 8));
        ON(OTHERS + 18 + fewest);
    }
}
