/* Quick matches between policies, without search, to see what a training has gained. */

enum { DUEL, CROWD, TEAMS };

/* Without weights it is the greedy player's. */
static Play best_play(const Game *g, const Weights *w) {
    static Plays found;
    if (!w) return greedy_play(g);
    likely_plays(g, &found);
    int best = 0;
    float top = -1e9;
    if (found.size > 1) EACH(i, found.size) {
        Features f;
        Layers layers;
        describe(g, found.plays[i], 0, &f);
        float odds = forward(w, &f, &layers);
        if (odds > top) top = odds, best = i;
    }
    return found.plays[best];
}

/* Each deal is played from every seat. Only teams have a `partner`. */
static void match(const char *name, int variant, int table, const Weights *own, const Weights *partner,
                  const Weights *rival) {
    int players = table == DUEL ? 2 : 4, games = own == rival ? 2000 : 12000, stalls = 0;
    double total = 0;
    seed = 1ULL << 40;
    EACH(round, games / players) {
        Game dealt;
        deal(&dealt, variant, players, 36);
        dealt.teams = table == TEAMS;
        dealt.straightforward = !rival && table != CROWD;
        EACH(seat, players) {
            Game g = dealt;
            if (g.teams && !partner) g.greedy_partners = 1 << (seat ^ 2);
            while (!g.over)
                make(&g, best_play(&g, g.turn == seat ? own : allied(&g, g.turn, seat) ? partner : rival));
            total += score(&g, seat);
            stalls += stalled(&g);
        }
    }
    printf("  %s: %.1f%%, and %.1f%% of %d games stalled\n", name, 100 * total / games, 100. * stalls / games, games);
}
