/* engine/ai/network.py in floating point, with gradients and Adam. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define WIDE 64
#define NARROW 32
#define SCALE 512
#define EACH(i, n) for (int i = 0; i < (n); i++)

typedef struct __attribute__((aligned(64))) {
    float first[FEATURES][WIDE], second[WIDE][NARROW], bias[NARROW], last[NARROW];
} Weights;
#define WEIGHTS (int)(sizeof(Weights) / sizeof(float))

typedef struct { Weights now, gradient, mean, square; } Network;
/* `active` lists the `size` units of the first layer that are above zero. */
typedef struct __attribute__((aligned(64))) { float wide[WIDE], narrow[NARROW]; int active[WIDE + 1], size; } Layers;

static void randomize(Weights *w) {
    EACH(f, FEATURES) EACH(i, WIDE) w->first[f][i] = (uniform() - .5f) * .1f;
    EACH(i, WIDE) EACH(j, NARROW) w->second[i][j] = (uniform() - .5f) * 4 / sqrtf(WIDE);
    EACH(j, NARROW) w->last[j] = (uniform() - .5f) * .6f;
}

/* Compilers do not vectorize these loops well unless told. A vector wider than the processor's
   would be kept in memory, and be several times slower. */
#define LANE_COUNT 8
typedef float Lanes __attribute__((vector_size(4 * LANE_COUNT), may_alias));
#define LANES(row) ((Lanes *)(row))
#define BLOCKS(i, n) _Pragma("GCC unroll 16") EACH(i, (n) / LANE_COUNT)

/* The log-odds of not being the durak. */
static float forward(const Weights *w, const Features *f, Layers *layers) {
    Lanes wide[WIDE / LANE_COUNT] = {0}, narrow[NARROW / LANE_COUNT];
    float odds = 0;
    int size = 0;
    EACH(k, f->size) BLOCKS(i, WIDE) wide[i] += LANES(w->first[f->on[k]])[i];
    BLOCKS(i, WIDE) LANES(layers->wide)[i] = wide[i];
    EACH(i, WIDE) layers->active[size] = i, size += layers->wide[i] > 0;
    layers->size = size;
    BLOCKS(j, NARROW) narrow[j] = LANES(w->bias)[j];
    EACH(k, size) {
        int i = layers->active[k];
        BLOCKS(j, NARROW) narrow[j] += layers->wide[i] * LANES(w->second[i])[j];
    }
    BLOCKS(j, NARROW) LANES(layers->narrow)[j] = narrow[j];
    EACH(j, NARROW) odds += (layers->narrow[j] = layers->narrow[j] > 0 ? layers->narrow[j] : 0) * w->last[j];
    return odds;
}

static float chance(float odds) { return 1 / (1 + expf(-odds)); }

static void backward(Network *n, const Features *f, const Layers *layers, float error) {
    if (fabsf(error) < .002f) return;
    Layers blame = {0};
    EACH(j, NARROW) {
        n->gradient.last[j] += error * layers->narrow[j];
        n->gradient.bias[j] += blame.narrow[j] = (layers->narrow[j] > 0) * error * n->now.last[j];
    }
    EACH(k, layers->size) {
        int i = layers->active[k];
        Lanes sum = {0};
        BLOCKS(j, NARROW) {
            sum += LANES(blame.narrow)[j] * LANES(n->now.second[i])[j];
            LANES(n->gradient.second[i])[j] += LANES(blame.narrow)[j] * layers->wide[i];
        }
        EACH(j, LANE_COUNT) blame.wide[i] += sum[j];
    }
    Lanes wide[WIDE / LANE_COUNT];
    BLOCKS(i, WIDE) wide[i] = LANES(blame.wide)[i];
    EACH(k, f->size) {
        Lanes *row = LANES(n->gradient.first[f->on[k]]);
        BLOCKS(i, WIDE) row[i] += wide[i];
    }
}

static void adam_step(Network *n, float rate) {
    float *restrict now = (float *)&n->now, *restrict gradient = (float *)&n->gradient;
    float *restrict mean = (float *)&n->mean, *restrict square = (float *)&n->square;
    EACH(i, WEIGHTS) {
        mean[i] += .2f * (gradient[i] - mean[i]);
        square[i] += .005f * (gradient[i] * gradient[i] - square[i]);
        now[i] -= rate * (mean[i] / (sqrtf(square[i]) + .01f) + .003f * now[i]);
        gradient[i] = 0;
    }
}

static void save(const Weights *w, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) perror(path), exit(1);
    EACH(i, WEIGHTS) {
        int weight = lrintf(((const float *)w)[i] * SCALE);
        fputc(weight & 255, file);
        fputc(weight >> 8 & 255, file);
    }
    if (fclose(file)) perror(path), exit(1);
}

static void read_row(FILE *file, float *row, int size) {
    unsigned char bytes[2];
    EACH(i, size) {
        if (fread(bytes, 2, 1, file) != 1) fputs("a file of weights is too short\n", stderr), exit(1);
        row[i] = (int16_t)(bytes[0] | bytes[1] << 8) / (float)SCALE;
    }
}

/* A file that is older than the last features gives them no weight. */
static void load(Weights *w, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) perror(path), exit(1);
    fseek(file, 0, SEEK_END);
    int known = (ftell(file) / 2 - (WIDE + 2) * NARROW) / WIDE;
    rewind(file);
    memset(w, 0, sizeof *w);
    EACH(f, min(known, FEATURES)) read_row(file, w->first[f], WIDE);
    EACH(i, WIDE) read_row(file, w->second[i], NARROW);
    read_row(file, w->bias, NARROW);
    read_row(file, w->last, NARROW);
    fclose(file);
}
