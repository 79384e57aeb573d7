/* A state is a fixed number of bytes, aligned to 8 and compared in full: give each position one
 * form, with any padding zero. A move is any number that tells it from the others in its state. */
typedef uint64_t pm_move;
typedef struct pm_search pm_search; /* collects what a move generator offers */

/* Call these from `build`. No game lasts more than `longest` moves; 0 means that there is no such
 * bound, and states may recur. `goal` is in words, or NULL. A puzzle with `values` aims at a target
 * or, if `range` is not 0, asks which of that many targets can be made, counting up from it. */
void pm_start(pm_puzzle *puzzle, const void *state, size_t size, size_t longest, const char *goal);
void pm_aim(pm_puzzle *puzzle, uint64_t target, size_t range);

/* Calls pm_offer for each move that can be made in `state`: the same ones, in order, every time. */
typedef void pm_expand(pm_search *search, void *data, const void *state);
void pm_offer(pm_search *search, pm_move move, const void *next);

/* An optional, quicker way to search. Without `begin` it offers some of the rules' moves, and may
 * keep notes after the bytes of each state, which start as zero and which the memo ignores. With
 * `begin` it has states and moves of its own, and offers them with pm_leap. */
typedef struct pm_strategy {
    size_t size;
    const char *name; /* as --strategy calls it */
    const char *summary;
    /* Called before each use. Returns the size of its states, or 0 to leave the work to the rules.
     * If `listing`, it must come upon every distinct solution, and not just a shortest one. */
    size_t (*prepare)(void *data, bool listing);
    pm_expand *expand;
    /* Offers the first states of a search for any value from `low` to `high`, or for the goal. */
    void (*begin)(pm_search *search, void *data, uint64_t low, uint64_t high);
    /* Writes the rules' moves for a finished list of leaps: as many as their weights add up to. */
    void (*translate)(void *data, const pm_move *leaps, size_t count, pm_move *moves);
    /* Optional: sets the fewest moves for the targets of a range, which start at UINT8_MAX. Returns
     * true if those it has not set cannot be made, or false to have each of them searched for. */
    bool (*survey)(pm_search *search, void *data, uint8_t *fewest);
} pm_strategy;

/* A leap stands for `weight` of the rules' moves, maybe none. A NULL `next` finishes the search. */
void pm_leap(pm_search *search, pm_move leap, const void *next, unsigned weight);

/* Call this during long work, with the number of inner steps. At a limit, it does not return. */
void pm_spend(pm_search *search, size_t steps);

enum { PM_MOST_VALUES = 64 };

/* The rules, which are also the strategy `forward`. Give `expand`, both kinds of words, and either
 * `is_goal` or `values`. The rest is optional. */
typedef struct pm_moves {
    size_t size;
    pm_expand *expand;
    const char *(*move_words)(pm_puzzle *puzzle, const void *data, const void *state, pm_move move);
    const char *(*state_words)(pm_puzzle *puzzle, const void *data, const void *state);
    bool (*is_goal)(const void *data, const void *state);
    /* Writes the values that a state has made, and returns how many. If no state has the target,
     * the answer is the nearest value, then the one in fewer moves, then the lower. */
    size_t (*values)(const void *data, const void *state, uint64_t *values);
    /* Makes one move as `expand` would, which is quicker for replaying. False if it is not legal.
     */
    bool (*play)(const void *data, const void *state, pm_move move, void *next);
    const pm_strategy *const *strategies; /* ends with NULL; the last that serves is the default */
    /* Text, good until the next call, that two solutions share if they count as one; or NULL if
     * this one does not count. Without it, each way to a first goal that repeats no state counts.
     */
    const char *(*key)(void *data, const pm_move *moves, size_t count);
    /* Plays the user's `answer` on `state`, a copy of the start. Returns its fault, or NULL.
     * Without it, an answer is a list of moves in the words of `move_words`. */
    const char *(*check)(pm_puzzle *puzzle, const void *data, pm_node *answer, void *state);
    /* May add to the result with pm_fact. The moves end with `value`, if the puzzle has values. */
    void (*report)(pm_puzzle *puzzle, const void *data, const pm_move *moves, size_t count,
                   uint64_t value);
    pm_level (*level)(const void *data, size_t fewest_moves);
} pm_moves;

void pm_fact(pm_puzzle *puzzle, const char *key, const char *text);
