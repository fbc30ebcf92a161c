/* Prints the positions of some of the trainer's games as JSON, with each move and its features. */
#include <inttypes.h>
#include <stdio.h>

#include "game.h"
#include "features.h"

static void show(const Game *g, const Plays *found, Play next, int open) {
    printf("[%d,[%d,%d,%d,%d],%d,[", g->variant, g->partial, g->neighbours, g->showing, g->no_draws,
           open);
    for (int i = 0; i < max(g->stock, 1); i++) printf("%s%d", i ? "," : "", g->pile[i]);
    printf("],[");
    for (int seat = 0; seat < g->players; seat++) printf("%s%" PRIu64, seat ? "," : "", g->hands[seat]);
    printf("],{\"deck\":%" PRIu64 ",\"shown\":%" PRIu64 ",\"table\":%" PRIu64 ",\"unbeaten\":%" PRIu64,
           g->deck, g->shown, g->table, g->unbeaten);
    printf(",\"stock\":%d,\"live\":%d,\"leader\":%d,\"defender\":%d,\"turn\":%d,\"room\":%d", g->stock,
           g->live, g->leader, g->defender, g->turn, g->room);
    printf(",\"teams\":%d,\"place\":%d,\"showed\":%d,\"idle_bouts\":%d,\"greedy_partners\":%d", g->teams,
           g->teams * g->place, g->showed, g->idle_bouts, g->greedy_partners);
    printf(",\"taken\":%d,\"passed\":%d,\"straightforward\":%d},[", g->taken, g->passed, g->straightforward);
    for (int seat = 0; seat < g->players; seat++) printf("%s%d", seat ? "," : "", g->left[seat]);
    printf("],[%" PRIu64 ",%" PRIu64 ",%d],[", next.cards, next.left, next.transfer);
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
    for (int game = 0; game < 72; game++) {
        Game g;
        int variant = game % 3, players = game % 4 == 1 ? 2 : 3 + below(variant == SIMPLE ? 3 : 4);
        deal(&g, variant, players, variant != SIMPLE && below(2) ? 52 : 36);
        if (variant == SIMPLE) g.partial = below(2);
        else g.neighbours = below(2);
        g.teams = variant != SIMPLE && players > 2 && players % 2 == 0 && below(4);
        g.showing = variant == TRANSFER && below(3);
        g.no_draws = below(2);
        g.straightforward = (players == 2 || g.teams) && below(2);
        g.greedy_partners = g.teams * below(1 << players);
        while (!g.over) {
            likely_plays(&g, &found);
            Play next = below(3) ? greedy_play(&g) : found.plays[below(found.size)];
            show(&g, &found, next, below(2));
            make(&g, next);
        }
    }
}
