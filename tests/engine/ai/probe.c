/* Prints random positions of the trainer's game as JSON, with each move and its features. */
#include <inttypes.h>
#include <stdio.h>

#include "game.h"
#include "features.h"

static void show(const Game *g, const Plays *found, int open) {
    printf("[%d,%d,%d,%d,%d,[", g->variant, g->partial, g->neighbours, open, g->pile[0]);
    for (int seat = 0; seat < g->players; seat++) printf("%s%" PRIu64, seat ? "," : "", g->hands[seat]);
    printf("],{\"deck\":%" PRIu64 ",\"shown\":%" PRIu64 ",\"table\":%" PRIu64 ",\"unbeaten\":%" PRIu64,
           g->deck, g->shown, g->table, g->unbeaten);
    printf(",\"stock\":%d,\"live\":%d,\"leader\":%d,\"defender\":%d,\"turn\":%d,\"room\":%d", g->stock,
           g->live, g->leader, g->defender, g->turn, g->room);
    printf(",\"taken\":%d,\"straightforward\":%d},[", g->taken, g->straightforward);
    for (int seat = 0; seat < g->players; seat++) printf("%s%d", seat ? "," : "", g->left[seat]);
    printf("],[");
    for (int i = 0; i < found->size; i++) {
        Play play = found->plays[i];
        Features f;
        describe(g, play, open, &f);
        printf("%s[%" PRIu64 ",%" PRIu64 ",%d", i ? "," : "", play.cards, play.left, play.transfer);
        for (int k = 0; k < f.size; k++) printf(",%d", f.on[k]);
        printf("]");
    }
    puts("]]");
}

int main(void) {
    static Plays found;
    for (int game = 0; game < 60; game++) {
        Game g;
        int variant = game % 3, players = game % 2 ? 2 : 3 + below(variant == SIMPLE ? 3 : 4);
        deal(&g, variant, players, variant != SIMPLE && below(2) ? 52 : 36);
        if (variant == SIMPLE) g.partial = below(2);
        else g.neighbours = below(2);
        g.straightforward = players == 2 && below(2);
        while (!g.over) {
            likely_plays(&g, &found);
            if (!below(3)) show(&g, &found, below(2));
            make(&g, below(3) ? greedy_play(&g) : found.plays[below(found.size)]);
        }
    }
}
