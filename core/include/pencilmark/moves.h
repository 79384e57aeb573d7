/* The move-puzzle part of plugin.h. */
typedef struct pm_moves pm_moves;
