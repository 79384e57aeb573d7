/* A key holds only what has changed since the root, which keeps it short in a large puzzle: the
 * variable where the walk began, the domains that have shrunk, and what is placed in each
 * constraint. Walking again from that variable would find the same component.
 *
 * Domains alone would not do. In four cells that make 20, a placed 8 and a placed 9 can leave the
 * other three with the same domains, but with 30 fillings or with 24. */
#include "core/search/component_key.h"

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

static void add_domain(struct key_maker *maker, int variable)
{
    const struct store *store = maker->store;
    add_entry(maker, DOMAIN, variable, store->domains[variable]);
    pm_domain domain = store_domain(store, variable);
    if (is_wide(store->model, variable) && domain.bits)
        for (int from = domain.min; from <= domain.max; from += 64)
            *PUSH(store->arena, maker->words) = pm_window(&domain, from);
}

static bool is_newly_fixed(const struct key_maker *maker, int variable)
{
    return !store_is_open(maker->store, variable) &&
           is_open(maker->store->model, maker->root, variable);
}

bool is_settled_by_domain(const struct key_maker *maker, const struct constraint *link,
                          int variable)
{
    return maker->quick_filters &&
           (link->rule->base.residue || maker->store->model->variables.items[variable].has_holes);
}

static void add_link(struct key_maker *maker, const struct constraint *link)
{
    const struct store *store = maker->store;
    size_t open = 0;
    int last_open = 0;
    bool changed = false;
    for (size_t i = 0; i < link->base.count; i++) {
        int variable = link->scope[i];
        last_open = store_is_open(store, variable) ? variable : last_open;
        open += store_is_open(store, variable);
        changed |= is_newly_fixed(maker, variable);
    }
    if (!changed)
        return;

    bool is_settled = open == 1 && is_settled_by_domain(maker, link, last_open);
    bool has_residue = maker->quick_filters && link->rule->base.residue;
    if (has_residue && !is_settled)
        add_entry(maker, RESIDUE, link->index,
                  (uint64_t)link->rule->base.residue(&link->base, store_gather(store, link)));
    for (size_t i = 0; i < link->base.count; i++)
        if (is_newly_fixed(maker, link->scope[i]))
            add_entry(maker, VALUE, link->scope[i],
                      is_settled || has_residue ? 0 : store->domains[link->scope[i]]);
}

void make_key(struct key_maker *maker, const struct walker *walker, const int *members,
              size_t count)
{
    const struct store *store = maker->store;
    for (size_t i = 0; i < count; i++)
        if (i == 0 || store->domains[members[i]] != maker->root[members[i]] ||
            is_wide(store->model, members[i]))
            add_domain(maker, members[i]);
    for (size_t i = 0; i < walker->link_count; i++)
        add_link(maker, walker->links[i]);
}
