/* Learns a policy and a critic by self-play, from scratch or from two files of weights:
   train VARIANT TABLE GAMES RATE POLICY_FILE CRITIC_FILE [FIRST_POLICY FIRST_CRITIC]

   The policy sees what its seat sees. The critic also sees the rival's hand and learns, by
   temporal differences, how often the seat then escapes. At each move the policy is drawn
   towards the moves that the critic prefers. */
#include "game.h"
#include "features.h"
#include "network.h"
#include "match.h"

/* The policy's gradient is noisier than the critic's, so it learns at a share of the rate. */
#define POLICY_RATE .5f
#define GAMES_PER_STEP 16
#define LAMBDA .5f
#define EXPLORING .35f
/* A move that is likelier to escape by the product of these settles one unit of log-odds higher. */
#define TEMPERATURE .04f
#define ENTROPY .2f
/* Moves this far below the policy's best are not worth the critic's time. */
#define HOPELESS 5
#define LONGEST_GAME 4000
/* After this many bouts in a row without a discard, every move costs a share of the seat's chance,
   so that passing cards back and forth is worse than playing on. */
#define PATIENCE 4
#define STALLING_COST .01f

enum { LEARNER, GREEDY, RANDOM };
typedef struct { Features open; float best; int explored, stalling; } Step;

static Network policy, critic;
static Step steps[6][LONGEST_GAME];

static float judge(const Game *g, Play play) {
    Features f;
    Layers layers;
    describe(g, play, 1, &f);
    return chance(forward(&critic.now, &f, &layers));
}

static Play learn_and_choose(const Game *g, Step *step) {
    static Plays found;
    static Features f[MOST_PLAYS];
    static Layers layers[MOST_PLAYS];
    float odds[MOST_PLAYS], share[MOST_PLAYS], gain[MOST_PLAYS], value[MOST_PLAYS];
    int likely[MOST_PLAYS], size = 0, best = 0;
    likely_plays(g, &found);
    odds[0] = 0;
    if (found.size > 1) EACH(i, found.size) {
        describe(g, found.plays[i], 0, f + i);
        odds[i] = forward(&policy.now, f + i, layers + i);
        if (odds[i] > odds[best]) best = i;
    }
    EACH(i, found.size) if (odds[i] > odds[best] - HOPELESS) likely[size++] = i;
    if (size > 1) {
        /* Linear in the critic's chances, so that over the hands that the rival may hold the policy
           comes to like the best move on average, and not the one that is best most often. */
        float sum = 0, mean = 0;
        EACH(k, size) {
            int i = likely[k];
            value[i] = judge(g, found.plays[i]);
            gain[i] = value[i] / TEMPERATURE - ENTROPY * odds[i];
            sum += share[i] = expf(odds[i] - odds[best]);
            mean += share[i] * gain[i];
        }
        EACH(k, size) {
            int i = likely[k];
            backward(&policy, f + i, layers + i, share[i] / sum * (mean / sum - gain[i]));
        }
    }
    int chosen = best;
    if (uniform() < EXPLORING) {
        float top = -1e9;
        EACH(i, found.size) {
            float blurred = odds[i] - 2 * logf(1e-9f - logf(uniform() + 1e-9f));
            if (blurred > top) top = blurred, chosen = i;
        }
    }
    describe(g, found.plays[chosen], 1, &step->open);
    step->stalling = g->idle_bouts >= PATIENCE;
    if ((step->explored = chosen != best))
        step->best = size > 1 ? value[best] : judge(g, found.plays[best]);
    return found.plays[chosen];
}

static void learn_result(Step *step, int moves, float target) {
    for (step += moves - 1; moves--; step--) {
        Layers layers;
        if (step->stalling) target *= 1 - STALLING_COST;
        float value = chance(forward(&critic.now, &step->open, &layers));
        backward(&critic, &step->open, &layers, value - target);
        /* What followed an experiment says nothing about the moves before it. */
        target = step->explored ? step->best : value + LAMBDA * (target - value);
    }
}

static void deal_any_rules(Game *g, int variant, int table) {
    int players = table == DUEL ? 2 : table == TEAMS ? (below(4) ? 4 : 6) : 3 + below(variant == SIMPLE ? 3 : 4);
    int deck = variant == SIMPLE || below(8) ? 36 : players <= 4 && below(2) ? 24 : 52;
    deal(g, variant, players, deck);
    if (variant == SIMPLE) g->partial = !below(8);
    else g->neighbours = !below(4);
    g->teams = table == TEAMS;
    g->showing = variant == TRANSFER && !below(4);
    g->no_draws = !below(6);
}

static void play_game(int variant, int table) {
    static Plays found;
    Game g;
    deal_any_rules(&g, variant, table);
    int mix = below(100), learner = below(g.players), moves[6] = {0};
    int rivals = mix < 3 ? RANDOM : mix < (g.teams ? 50 : 40) ? GREEDY : LEARNER;
    int partners = g.teams && !below(3) ? GREEDY : LEARNER;
    /* In a real game it takes some moves to notice a greedy player. */
    g.straightforward = table != CROWD && rivals == GREEDY && below(4);
    if (partners == GREEDY && below(4)) g.greedy_partners = (21 << learner % 2) ^ 1 << learner;
    while (!g.over) {
        int seat = g.turn, kind = seat == learner ? LEARNER : allied(&g, seat, learner) ? partners : rivals;
        if (moves[seat] == LONGEST_GAME) return;
        if (kind == RANDOM) likely_plays(&g, &found);
        make(&g, kind == LEARNER ? learn_and_choose(&g, &steps[seat][moves[seat]++])
                 : kind == GREEDY ? greedy_play(&g) : found.plays[below(found.size)]);
    }
    EACH(seat, g.players) if (moves[seat]) learn_result(steps[seat], moves[seat], score(&g, seat));
}

int main(int size, char **arguments) {
    static Weights first;
    if (size != 7 && size != 9) return fputs("run python -m benchmarks.tuning\n", stderr), 2;
    int variant = atoi(arguments[1]), table = atoi(arguments[2]), games = atoi(arguments[3]);
    randomize(&policy.now);
    randomize(&critic.now);
    if (size == 9) load(&policy.now, arguments[7]), load(&critic.now, arguments[8]);
    first = policy.now;
    for (int game = 1; game <= games; game++) {
        play_game(variant, table);
        if (game % GAMES_PER_STEP) continue;
        float rate = atof(arguments[4]) * fminf(1 - (float)game / games, game / (200.f * GAMES_PER_STEP));
        adam_step(&policy, rate * POLICY_RATE);
        adam_step(&critic, rate);
    }
    save(&policy.now, arguments[5]);
    save(&critic.now, arguments[6]);
    const Weights *now = &policy.now;
    match("against its start", variant, table, now, now, &first);
    match("against itself", variant, table, now, now, now);
    match("against greedy", variant, table, now, now, NULL);
    match("its start against greedy", variant, table, &first, &first, NULL);
    if (table == TEAMS) match("with a greedy partner", variant, table, now, NULL, NULL);
}
