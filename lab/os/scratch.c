/* All temporary folders of a run lie in one. */
#include <pthread.h>
#include <unistd.h>

#include "os/system.h"
#include "text/error.h"

static char *scratch_root;
static pid_t scratch_owner; /* A fork must leave it alone. */

static void remove_scratch(void)
{
    if (getpid() == scratch_owner)
        remove_tree(scratch_root);
}

char *make_scratch_folder(void)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static atomic_int made;
    pthread_mutex_lock(&lock);
    if (!scratch_root && (scratch_root = make_scratch_root())) {
        scratch_owner = getpid();
        atexit(remove_scratch);
    }
    pthread_mutex_unlock(&lock);
    SCOPED_TEXT path =
        scratch_root ? format_text("%s/%d-%d", scratch_root, (int)getpid(), made++) : NULL;
    return path && make_folder(path) ? absolute_path(path) : NULL;
}
