/* Learns a policy and a critic by self-play, from scratch or from two files of weights:
   train VARIANT CROWD GAMES POLICY_FILE CRITIC_FILE [FIRST_POLICY FIRST_CRITIC]

   The policy sees what its seat sees. The critic also sees the rival's hand and learns, by
   temporal differences, how often the seat then escapes. At each move the policy is drawn
   towards the moves that the critic prefers. */
#include "game.h"
#include "features.h"
#include "network.h"

#define RATE .003f
#define GAMES_PER_STEP 16
#define LAMBDA .5f
#define EXPLORING .35f
/* A move that is this much likelier to escape gains one unit of log-odds in the policy's target. */
#define TEMPERATURE .04f
/* Moves this far below the policy's best are not worth the critic's time. */
#define HOPELESS 5
#define LONGEST_GAME 4000

enum { LEARNER, GREEDY, RANDOM };
typedef struct { Features open; float best; int explored; } Step;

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
    float odds[MOST_PLAYS], now[MOST_PLAYS], target[MOST_PLAYS], value[MOST_PLAYS];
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
        float now_sum = 0, target_sum = 0;
        EACH(k, size) {
            int i = likely[k];
            value[i] = judge(g, found.plays[i]);
            now_sum += now[i] = expf(odds[i] - odds[best]);
            target_sum += target[i] = expf(value[i] / TEMPERATURE + .8f * (odds[i] - odds[best]));
        }
        EACH(k, size) {
            int i = likely[k];
            backward(&policy, f + i, layers + i, now[i] / now_sum - target[i] / target_sum);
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
    if ((step->explored = chosen != best))
        step->best = size > 1 ? value[best] : judge(g, found.plays[best]);
    return found.plays[chosen];
}

static void learn_result(Step *step, int moves, float target) {
    for (step += moves - 1; moves--; step--) {
        Layers layers;
        float value = chance(forward(&critic.now, &step->open, &layers));
        backward(&critic, &step->open, &layers, value - target);
        /* What followed an experiment says nothing about the moves before it. */
        target = step->explored ? step->best : value + LAMBDA * (target - value);
    }
}

static void play_game(int variant, int crowd) {
    static Plays found;
    Game g;
    int players = crowd ? 3 + below(variant == SIMPLE ? 3 : 4) : 2, deck = 36;
    if (variant != SIMPLE && !below(8)) deck = players <= 4 && below(2) ? 24 : 52;
    deal(&g, variant, players, deck);
    if (variant == SIMPLE) g.partial = !below(8);
    else g.neighbours = !below(4);
    int mix = below(100), learner = below(players), moves[6] = {0};
    int others = mix < 3 ? RANDOM : mix < 35 ? GREEDY : LEARNER;
    g.straightforward = !crowd && others == GREEDY && below(4);
    while (!g.over) {
        int seat = g.turn, kind = seat == learner ? LEARNER : others;
        if (moves[seat] == LONGEST_GAME) return;
        if (kind == RANDOM) likely_plays(&g, &found);
        make(&g, kind == LEARNER ? learn_and_choose(&g, &steps[seat][moves[seat]++])
                 : kind == GREEDY ? greedy_play(&g) : found.plays[below(found.size)]);
    }
    EACH(seat, players) if (moves[seat]) learn_result(steps[seat], moves[seat], score(&g, seat));
}

int main(int size, char **arguments) {
    if (size != 6 && size != 8) return fputs("run python -m benchmarks.tuning\n", stderr), 2;
    int games = atoi(arguments[3]);
    randomize(&policy.now);
    randomize(&critic.now);
    if (size == 8) load(&policy.now, arguments[6]), load(&critic.now, arguments[7]);
    for (int game = 1; game <= games; game++) {
        play_game(atoi(arguments[1]), atoi(arguments[2]));
        if (game % GAMES_PER_STEP) continue;
        float rate = RATE * fminf(1 - (float)game / games, game / (200.f * GAMES_PER_STEP));
        adam_step(&policy, rate);
        adam_step(&critic, rate);
    }
    save(&policy.now, arguments[4]);
    save(&critic.now, arguments[5]);
}
