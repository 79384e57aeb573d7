/* The classic forward search for Countdown with no kernel under it, for the two peers to share.
 * It is breadth first, so that no state is expanded twice, and it tries each pair of values once.
 * The including file defines `made`, which is shown each result and returns true to stop. */
#ifndef TESTS_BENCH_COUNTDOWN_WALK_H
#define TESTS_BENCH_COUNTDOWN_WALK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))

enum { MOST_TILES = 12, LINE = 512 };

struct goal;
INLINE bool made(struct goal *goal, uint64_t value, int moves);

/* The states after some number of moves, one after another, each largest first. */
struct level {
    uint64_t *numbers;
    size_t count, room;
};

struct walk {
    struct level now, next;
    uint32_t *slots; /* a hash set of the next level's states, counted from 1 */
    size_t slot_count, slot_room;
};

static void *resize(void *memory, size_t bytes)
{
    void *moved = realloc(memory, bytes);
    if (!moved)
        abort();
    return moved;
}

/* Makes room for all that `states` states of `size` numbers can lead to. */
static void open_level(struct walk *walk, size_t states, int size)
{
    size_t most = states * size * (size - 1) * 2 + 1;
    if (!walk->next.numbers || most * size > walk->next.room) {
        walk->next.room = most * size;
        walk->next.numbers = resize(walk->next.numbers, walk->next.room * sizeof(uint64_t));
    }
    walk->next.count = 0;
    for (walk->slot_count = 16; walk->slot_count < most;)
        walk->slot_count *= 2;
    if (walk->slot_count > walk->slot_room) {
        walk->slot_room = walk->slot_count;
        walk->slots = resize(walk->slots, walk->slot_room * sizeof *walk->slots);
    }
    memset(walk->slots, 0, walk->slot_count * sizeof *walk->slots);
}

INLINE void add_state(struct walk *walk, const uint64_t *others, int size, uint64_t result)
{
    uint64_t *state = walk->next.numbers + walk->next.count * size, hash = 0;
    for (int i = 0; i < size; i++) {
        uint64_t other = i < size - 1 ? others[i] : 0;
        state[i] = other > result ? other : result;
        result = other > result ? result : other;
        hash = (hash + state[i]) * 0x9e3779b97f4a7c15U;
    }
    for (size_t at = hash >> 32;; at++) {
        uint32_t *slot = &walk->slots[at & (walk->slot_count - 1)];
        if (!*slot) {
            *slot = (uint32_t)++walk->next.count;
            return;
        }
        const uint64_t *seen = walk->next.numbers + (size_t)(*slot - 1) * size;
        uint64_t differs = 0;
        for (int i = 0; i < size; i++)
            differs |= seen[i] ^ state[i];
        if (!differs)
            return;
    }
}

INLINE int results_of(uint64_t a, uint64_t b, uint64_t *results)
{
    int count = !__builtin_add_overflow(a, b, results);
    count += (b != 1) & !__builtin_mul_overflow(a, b, &results[count]);
    results[count] = a - b;
    count += (a != b) & (a - b != b);
    results[count] = a / b;
    return count + ((b != 1) & (a % b == 0) & (a / b != b));
}

INLINE bool show_results(struct goal *goal, uint64_t a, uint64_t b, int moves)
{
    uint64_t results[4];
    bool stop = false;
    for (int i = 0, count = results_of(a > b ? a : b, a > b ? b : a, results); i < count; i++)
        stop |= made(goal, results[i], moves);
    return stop;
}

/* Shows a state's results; or stores the states that follow it; or, as states of two numbers are
 * not worth storing, shows their results. */
enum task { SHOW, STORE, SHOW_NEXT };

INLINE bool expand(struct walk *walk, struct goal *goal, const uint64_t *state, int size,
                   enum task task, int moves)
{
    for (int i = 0; i < size; i++) {
        for (int j = i + 1; j < size && (i == 0 || state[i] != state[i - 1]); j++) {
            if (j > i + 1 && state[j] == state[j - 1])
                continue;
            if (task == SHOW) {
                if (show_results(goal, state[i], state[j], moves))
                    return true;
                continue;
            }
            uint64_t others[MOST_TILES] = {0}, results[4];
            for (int k = 0, kept = 0; k < size; k++)
                if (k != i && k != j)
                    others[kept++] = state[k];
            for (int k = 0, count = results_of(state[i], state[j], results); k < count; k++) {
                if (task == STORE)
                    add_state(walk, others, size - 1, results[k]);
                else if (show_results(goal, results[k], others[0], moves))
                    return true;
            }
        }
    }
    return false;
}

INLINE bool expand_level(struct walk *walk, struct goal *goal, int size, enum task task, int moves)
{
    for (size_t i = 0; i < walk->now.count; i++)
        if (expand(walk, goal, walk->now.numbers + i * size, size, task, moves))
            return true;
    return false;
}

static void walk_from(struct walk *walk, struct goal *goal, const uint64_t *tiles, int count)
{
    for (int i = 0; i < count; i++)
        if (made(goal, tiles[i], 0))
            return;
    open_level(walk, 1, count + 1);
    memcpy(walk->next.numbers, tiles, count * sizeof *tiles);
    walk->next.count = 1;
    for (int size = count; size >= 2; size--) {
        struct level spare = walk->now;
        walk->now = walk->next;
        walk->next = spare;
        if (expand_level(walk, goal, size, SHOW, count - size + 1))
            return;
        if (size == 3) {
            expand_level(walk, goal, 3, SHOW_NEXT, count - 1);
            return;
        }
        open_level(walk, walk->now.count, size);
        expand_level(walk, goal, size, STORE, 0);
    }
}

static void walk_free(struct walk *walk)
{
    free(walk->now.numbers);
    free(walk->next.numbers);
    free(walk->slots);
}

/* Reads tiles, largest first, and then a target or a range. Returns how many tiles, or 0. */
static int read_game(uint64_t *tiles, uint64_t *first, uint64_t *last)
{
    char line[LINE], *at = line;
    if (!fgets(line, sizeof line, stdin))
        return 0;
    int count = 0;
    for (*first = strtoull(at, &at, 10); *at == ' ' && count < MOST_TILES; count++) {
        int place = count;
        for (; place > 0 && tiles[place - 1] < *first; place--)
            tiles[place] = tiles[place - 1];
        tiles[place] = *first;
        *first = strtoull(at, &at, 10);
    }
    *last = *at == '.' ? strtoull(at + 2, NULL, 10) : *first;
    return count;
}

#endif
