#include "daro/store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static void sign(int descriptor)
{
    const char *terminal = ttyname(STDIN_FILENO);
    if (ftruncate(descriptor, 0) == 0)
        dprintf(descriptor, "process %ld%s%s", (long)getpid(), terminal ? " on " : "",
                terminal ? terminal : "");
}

static bool refuse_held(int descriptor, const char *campaign, Error *error)
{
    char holder[80] = "";
    bool is_signed = read(descriptor, holder, sizeof holder - 1) > 0;
    return refuse(error, "another daro (%s) has %s open; quit that one, or look on with `daro watch`",
                  is_signed ? holder : "just starting", campaign);
}

/* The holder before may have removed the file between our opening and our locking it. */
static bool is_still_there(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 && held.st_ino == named.st_ino;
}

static int open_locked(const char *path, const char *campaign, Error *error)
{
    for (;;) {
        int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        int cause = errno;
        /* One that another user left behind can still be locked, though not signed. */
        if (descriptor < 0 && cause == EACCES)
            descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
        if (descriptor < 0) {
            error_set(error, "cannot write in the folder of %s: %s", campaign, strerror(cause));
            return -1;
        }
        bool locked = flock(descriptor, LOCK_EX | LOCK_NB) == 0;
        if (locked && is_still_there(descriptor, path))
            return descriptor;
        if (!locked)
            refuse_held(descriptor, campaign, error);
        close(descriptor);
        if (!locked)
            return -1;
    }
}

bool lock_take(Lock *lock, const char *campaign, Error *error)
{
    char *real = realpath(campaign, NULL);
    text_addf(&lock->path, "%s.lock", real ? real : campaign);
    free(real);
    lock->descriptor = open_locked(text_string(&lock->path), campaign, error);
    if (lock->descriptor < 0) {
        array_free(&lock->path);
        return false;
    }
    sign(lock->descriptor);
    return true;
}

void lock_release(Lock *lock)
{
    if (lock->path.count == 0)
        return;
    unlink(text_string(&lock->path));
    close(lock->descriptor);
    array_free(&lock->path);
}
