/* Loaded with LD_PRELOAD, this makes the system fail in the ways that the environment asks for.
 *
 *   FAIL_FROM, FAIL_TO   allocations with these numbers, counting from 1, return NULL
 *   COUNT_FILE           at exit, gets the numbers of allocations made and of threads started
 *   FAIL_THREADS         no thread can start
 *   FAIL_SYNC            the disk turns out to be full only when a file is synced
 *   FAIL_PROC            /proc is not mounted
 *   FAIL_UNNAMED         the file system has no O_TMPFILE */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__libc_realloc");

static atomic_long allocations, threads;

static long setting(const char *name)
{
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : 0;
}

static bool allocation_fails(void)
{
    long number = ++allocations;
    bool fails = number >= setting("FAIL_FROM") && number <= setting("FAIL_TO");
    if (fails)
        errno = ENOMEM;
    return fails;
}

void *malloc(size_t size)
{
    return allocation_fails() ? NULL : real_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    return allocation_fails() ? NULL : real_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    return allocation_fails() ? NULL : real_realloc(ptr, size);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attr, void *(*routine)(void *),
                   void *arg)
{
    if (setting("FAIL_THREADS"))
        return EAGAIN;
    threads++;
    __typeof__(pthread_create) *real = dlsym(RTLD_NEXT, "pthread_create");
    return real(thread, attr, routine, arg);
}

int fsync(int fd)
{
    if (!setting("FAIL_SYNC"))
        return (int)syscall(SYS_fsync, fd);
    errno = ENOSPC;
    return -1;
}

static const char *without_proc(const char *path)
{
    return setting("FAIL_PROC") && strncmp(path, "/proc/", strlen("/proc/")) == 0 ? "" : path;
}

int access(const char *name, int type)
{
    return faccessat(AT_FDCWD, without_proc(name), type, 0);
}

ssize_t readlink(const char *path, char *buf, size_t len)
{
    return readlinkat(AT_FDCWD, without_proc(path), buf, len);
}

int linkat(int fromfd, const char *from, int tofd, const char *to, int flags)
{
    return (int)syscall(SYS_linkat, fromfd, without_proc(from), tofd, to, flags);
}

int open(const char *file, int oflag, ...)
{
    bool unnamed = (oflag & O_TMPFILE) == O_TMPFILE;
    va_list rest;
    va_start(rest, oflag);
    int mode = unnamed || oflag & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    if (!unnamed || !setting("FAIL_UNNAMED"))
        return openat(AT_FDCWD, file, oflag, mode);
    errno = EOPNOTSUPP;
    return -1;
}

__attribute__((destructor)) static void write_counts(void)
{
    const char *path = getenv("COUNT_FILE");
    long made = allocations;
    FILE *file = path ? fopen(path, "w") : NULL;
    if (!file)
        return;
    fprintf(file, "%ld %ld\n", made, (long)threads);
    fclose(file);
}
