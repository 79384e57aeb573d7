/* Random numbers that are the same on every machine, by the SplitMix64 method. */
#ifndef CORE_BASE_RANDOM_H
#define CORE_BASE_RANDOM_H

#include <stdint.h>

struct random {
    uint64_t state; /* any seed will do */
};

/* Spreads every bit of a number over all 64. Also serves for hashing. */
static inline uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static inline uint64_t random_bits(struct random *random)
{
    return scramble(random->state += 0x9e3779b97f4a7c15U);
}

static inline uint32_t random_below(struct random *random, uint32_t bound)
{
    return (uint32_t)((random_bits(random) >> 32) * bound >> 32);
}

#endif
