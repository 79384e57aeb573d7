/* A key holds only what has changed since the root, which keeps it short in a large puzzle: the
 * variable where the walk began, the domains that have shrunk, and what is placed in each
 * constraint. Walking again from that variable would find the same component.
 *
 * Domains alone would not do. In four cells that make 20, a placed 8 and a placed 9 can leave the
 * other three with the same domains, but with 30 fillings or with 24. */
#include "core/search/component_key.h"

#include "core/base/bitset.h"

enum tag { DOMAIN, VALUE, RESIDUE };

static void add_entry(struct key_maker *maker, enum tag tag, int index, uint64_t detail)
{
    /* A small detail shares a word with its index. */
    bool is_small = detail >> 31 == 0;
    *PUSH(maker->store->arena, maker->words) =
        (is_small ? detail << 33 : 0) | (uint64_t)index << 3 | (uint64_t)tag << 1 | is_small;
    if (!is_small)
        *PUSH(maker->store->arena, maker->words) = detail;
}

static void add_link(struct key_maker *maker, const struct constraint *link)
{
    const struct store *store = maker->store;
    size_t open = 0;
    bool changed = false;
    for (size_t i = 0; i < link->base.count; i++) {
        int variable = link->variables[i];
        store->gathered[i] = store->domains[variable];
        open += set_is_open(store->domains[variable]);
        changed |= !set_is_open(store->domains[variable]) && set_is_open(maker->root[variable]);
    }
    if (!changed)
        return;
    /* With one variable open, its domain says all that the constraint has to say. */
    bool is_settled = maker->plain_solving && open == 1;
    bool has_residue = maker->plain_solving && link->rule->residue;
    if (has_residue && !is_settled)
        add_entry(maker, RESIDUE, link->index,
                  (uint64_t)link->rule->residue(&link->base, store->gathered));
    for (size_t i = 0; i < link->base.count; i++) {
        int variable = link->variables[i];
        if (!set_is_open(store->domains[variable]) && set_is_open(maker->root[variable]))
            add_entry(maker, VALUE, variable,
                      is_settled || has_residue ? 0 : store->domains[variable]);
    }
}

void make_key(struct key_maker *maker, const struct walker *walker, const int *members,
              size_t count)
{
    const pm_set *domains = maker->store->domains;
    for (size_t i = 0; i < count; i++)
        if (i == 0 || domains[members[i]] != maker->root[members[i]])
            add_entry(maker, DOMAIN, members[i], domains[members[i]]);
    for (size_t i = 0; i < walker->link_count; i++)
        add_link(maker, walker->links[i]);
}
