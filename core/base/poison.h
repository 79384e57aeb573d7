/* Lets AddressSanitizer see overruns and stale pointers inside arenas. Otherwise does nothing. */
#ifndef CORE_BASE_POISON_H
#define CORE_BASE_POISON_H

#include <stddef.h>

#ifndef __has_feature
#define __has_feature(feature) 0 /* NOLINT(bugprone-reserved-identifier): clang's, for gcc */
#endif

#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
enum { POISON_GAP = 16 };
#define poison __asan_poison_memory_region
#define unpoison __asan_unpoison_memory_region
#else
enum { POISON_GAP = 0 };
#define poison(memory, bytes) ((void)(memory), (void)(bytes))
#define unpoison(memory, bytes) ((void)(memory), (void)(bytes))
#endif

#endif
