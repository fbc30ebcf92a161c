/* engine/ai/playout.py and the moves of engine/ai/plays.py, in C for the speed that training
   needs. Card 4 * rank + suit is a bit of a mask, and suit 0 is trumps. */
#include <stdint.h>
#include <string.h>

typedef uint64_t Mask;
#define TRUMPS 0x1111111111111ULL
#define PLAIN (TRUMPS * 14)
#define ALL_CARDS (TRUMPS * 15)
#define count(mask) __builtin_popcountll(mask)
#define lowest(mask) __builtin_ctzll(mask)
#define MOST_PLAYS 1024
#define IDLE_BOUTS_TO_DRAW 50

enum { SIMPLE, THROW_IN, TRANSFER };

/* No cards is a take or a pass, or with `transfer` a show. `left` is what a partial beat leaves unbeaten. */
typedef struct { Mask cards, left; int transfer; } Play;

typedef struct {
    int variant, players, size, partial, neighbours, teams, showing, no_draws;
    int straightforward, greedy_partners;
    Mask deck, hands[6], shown, table, unbeaten;
    int8_t pile[52], left[6];
    int stock, live, leader, defender, place, turn, room, taken, passed, showed, idle_bouts, over;
} Game;

static uint64_t seed;

static uint64_t random_bits(void) { /* SplitMix64 */
    uint64_t z = seed += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}
static int below(int n) { return (random_bits() >> 32) * n >> 32; }
static float uniform(void) { return (random_bits() >> 40) / 16777216.f; }
static int min(int a, int b) { return a < b ? a : b; }
static int max(int a, int b) { return a > b ? a : b; }

static Mask same_ranks(Mask m) { return ((m | m >> 1 | m >> 2 | m >> 3) & TRUMPS) * 15; }
static Mask higher(int card) { return TRUMPS << 4 << card & ALL_CARDS; }
static Mask beaters(int card) { return higher(card) | (card & 3 ? TRUMPS : 0); }
static Mask cheapest(Mask m) { m = m & PLAIN ? m & PLAIN : m; return m & -m; }

static Mask paired_ranks(Mask m) {
    Mask either = m | m >> 1, both = m & m >> 1;
    return ((either & either >> 2) | both | both >> 2) & TRUMPS;
}

static Mask cheapest_few(Mask m, int few) {
    Mask rest = m;
    while (few-- && rest) rest ^= cheapest(rest);
    return m ^ rest;
}

static Mask cover(Mask attack, Mask hand) {
    Mask rest = hand;
    int trumps_needed = 0;
    for (; attack; attack &= attack - 1) {
        Mask above = rest & higher(lowest(attack));
        if (above) rest ^= above & -above;
        else if (lowest(attack) & 3) trumps_needed++;
        else return 0;
    }
    if (count(rest & TRUMPS) < trumps_needed) return 0;
    return (hand ^ rest) | cheapest_few(rest & TRUMPS, trumps_needed);
}

static int allied(const Game *g, int seat, int other) {
    return g->teams ? (seat - other) % 2 == 0 : seat == other;
}

static Mask side_cards(const Game *g, int seat) {
    Mask cards = 0;
    for (int other = seat % 2; other < g->players; other += 2) cards |= g->hands[other];
    return cards;
}

/* `place` is the leader's. Without teams every seat plays its own place only. */
static void open_bout(Game *g, int leader, int place) {
    g->turn = g->leader = leader;
    g->defender = g->left[place];
    g->place = g->teams ? (place + 1) % g->players : g->defender;
    g->room = min(g->size, count(g->hands[g->defender]));
}

/* Every seat is alike, so who leads first does not matter here. */
static void deal(Game *g, int variant, int players, int deck_size) {
    *g = (Game){.variant = variant, .players = players, .live = players, .stock = deck_size};
    g->size = variant == SIMPLE ? 5 : 6;
    g->deck = ALL_CARDS >> (52 - deck_size) << (52 - deck_size);
    do for (int i = 0; i < deck_size; i++) {
        int j = below(i + 1);
        g->pile[i] = g->pile[j];
        g->pile[j] = 52 - deck_size + i;
    } while (g->pile[0] & 3);
    g->shown = 1ULL << g->pile[0];
    for (int seat = 0; seat < players; seat++) {
        g->left[seat] = (seat + 1) % players;
        for (int i = 0; i < g->size; i++) g->hands[seat] |= 1ULL << g->pile[--g->stock];
    }
    open_bout(g, 0, 0);
}

static void refill(Game *g, int seat) {
    while (g->stock && count(g->hands[seat]) < g->size)
        g->hands[seat] |= 1ULL << g->pile[--g->stock];
}

static void end_bout(Game *g) {
    Mask picked_up = g->taken ? g->table : g->unbeaten;
    int defender = g->defender, players = g->players, live = 0;
    g->hands[defender] |= picked_up;
    g->idle_bouts = g->taken ? g->idle_bouts + 1 : 0;
    g->table = g->unbeaten = g->passed = g->taken = g->showed = 0;
    for (int step = 0; step < players; step++)
        if ((g->leader + step) % players != defender) refill(g, (g->leader + step) % players);
    refill(g, defender);
    for (int seat = 0; seat < players; seat++) live += g->hands[seat] != 0;
    g->live = live;
    int decided = g->teams ? !side_cards(g, 0) || !side_cards(g, 1) : live < 2;
    if ((g->over = decided || g->idle_bouts >= IDLE_BOUTS_TO_DRAW)) return;
    for (int seat = 0; seat < players; seat++)
        while (!g->hands[g->left[seat]]) g->left[seat] = (g->left[seat] + 1 + g->teams) % players;
    if (g->teams) {
        int before = (g->place + players - !picked_up) % players;
        open_bout(g, g->left[before], (before + 1) % players);
    } else {
        int leader = picked_up || !g->hands[defender] ? g->left[defender] : defender;
        open_bout(g, leader, leader);
    }
}

static int find_thrower(Game *g) {
    for (int step = -1; step < g->players; step++) {
        int seat = step < 0 ? g->leader : g->neighbours ? g->left[g->place] : step;
        if (g->hands[seat] & same_ranks(g->table) && !allied(g, seat, g->defender) && !(g->passed >> seat & 1))
            return g->turn = seat, 1;
    }
    return 0;
}

static void make(Game *g, Play play) {
    int seat = g->turn;
    g->hands[seat] ^= play.cards;
    g->shown |= play.cards;
    g->table |= play.cards;
    if (seat != g->defender) {
        g->unbeaten |= play.cards;
        g->room -= count(play.cards);
        if (play.cards && !g->taken) {
            g->turn = g->defender;
            return;
        }
        g->passed |= 1 << seat;
    } else if (play.transfer) {
        if (!play.cards) g->showed = 1, g->shown |= same_ranks(g->table) & TRUMPS;
        g->unbeaten = g->table;
        open_bout(g, seat, g->place);
        g->turn = g->defender;
        g->room -= count(g->table);
        return;
    } else {
        g->passed = 0;
        if (play.cards) g->unbeaten = play.left;
        else g->taken = 1;
    }
    if (g->variant == SIMPLE || !g->room || !find_thrower(g)) end_bout(g);
}

static int stalled(const Game *g) {
    return g->teams ? side_cards(g, 0) && side_cards(g, 1) : g->live > 1;
}

static float score(const Game *g, int seat) {
    if (!g->live) return g->no_draws ? !allied(g, seat, g->defender) : g->teams ? .5f : 1 - 1.f / g->players;
    if (!(g->teams ? side_cards(g, seat) : g->hands[seat])) return 1;
    return stalled(g) ? .5f : 0;
}

typedef struct { int size; Play plays[MOST_PLAYS]; } Plays;

static void list(Plays *found, Play play) { found->plays[found->size++] = play; }

static void list_subsets(Plays *found, Mask cards, int fewest, int most, int transfer) {
    for (Mask part = cards; part; part = (part - 1) & cards)
        if (fewest <= count(part) && count(part) <= most) list(found, (Play){part, 0, transfer});
}

static void list_covers(Plays *found, Mask attack, Mask hand, Mask spent, int width) {
    if (!attack) {
        for (int i = 0; i < found->size; i++) if (found->plays[i].cards == spent) return;
        list(found, (Play){spent});
        return;
    }
    for (Mask m = cheapest_few(hand & beaters(lowest(attack)), width) & ~spent; m; m &= m - 1)
        list_covers(found, attack & (attack - 1), hand, spent | (m & -m), width);
}

static void list_leads(const Game *g, Plays *found, Mask hand) {
    for (Mask m = hand; m; m &= m - 1) list(found, (Play){m & -m});
    if (g->variant == TRANSFER)
        for (Mask m = paired_ranks(hand); m; m &= m - 1)
            list_subsets(found, hand & (m & -m) * 15, 2, g->room, 0);
    Mask cheap = cheapest_few(hand, 9);
    if (g->variant != SIMPLE || g->room < 3 || !paired_ranks(cheap)) return;
    for (Mask part = cheap; part; part = (part - 1) & cheap) {
        int size = count(part), pairs = count(paired_ranks(part));
        int four = (part & part >> 1 & part >> 2 & part >> 3 & TRUMPS) != 0;
        if ((size == 3 && pairs) || (size == 5 && g->room >= 5 && (pairs == 2 || four)))
            list(found, (Play){part});
    }
}

static void likely_plays(const Game *g, Plays *found) {
    Mask hand = g->hands[g->turn], matching = hand & same_ranks(g->table), attack = g->unbeaten;
    found->size = 0;
    if (!g->table) return list_leads(g, found, hand);
    if (g->turn != g->defender) {
        if (g->taken) list_subsets(found, cheapest_few(matching, 6), 1, g->room, 0);
        else for (Mask m = matching; m; m &= m - 1) list(found, (Play){m & -m});
    } else {
        list_covers(found, attack, hand, 0, count(attack) > 1 ? 3 : 52);
        if (g->partial)
            for (Mask part = (attack - 1) & attack; part; part = (part - 1) & attack)
                if (cover(part, hand)) list(found, (Play){cover(part, hand), attack ^ part});
        if (g->variant == TRANSFER && g->table == attack) {
            int room = count(g->hands[g->left[g->place]]) - count(attack);
            list_subsets(found, matching, 1, room, 1);
            if (g->showing && !g->showed && room >= 0 && matching & TRUMPS) list(found, (Play){0, 0, 1});
        }
    }
    list(found, (Play){0});
}

static Play greedy_play(const Game *g) {
    Mask hand = g->hands[g->turn], rest = hand & PLAIN;
    if (g->turn == g->defender) return (Play){cover(g->unbeaten, hand)};
    if (g->table) return (Play){cheapest(rest & same_ranks(g->table))};
    if (g->variant != SIMPLE || !rest) return (Play){cheapest(hand)};
    for (int pairs = (min(g->room, count(rest)) - 1) / 2; pairs; pairs--) {
        Mask paired = paired_ranks(rest);
        rest ^= cheapest_few(rest & (paired & -paired) * 15, 2);
    }
    return (Play){((hand & PLAIN) ^ rest) | cheapest(rest)};
}
