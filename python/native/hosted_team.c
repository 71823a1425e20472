#include "hosted_team.h"

#include <string.h>

#include <simurosot/module.h>

#include "players/guest.h"

static const ss_team *hosted_team;
static guest module;

static void create(struct Environment *environment)
{
    ss_classic_create(environment, hosted_team);
}

static entry_point *find_entry(void *library, const char *name)
{
    (void)library;
    if (strcmp(name, "Create") == 0)
        return (entry_point *)create;
    if (strcmp(name, "Strategy") == 0)
        return (entry_point *)ss_classic_strategy;
    return strcmp(name, "Destroy") == 0 ? (entry_point *)ss_classic_destroy : NULL;
}

size_t hosted_team_open(const ss_team *team)
{
    hosted_team = team;
    guest_bind(&module, find_entry, NULL);
    return sizeof(request);
}

const char *hosted_team_answer(const char *message, size_t *size)
{
    static reply answer;
    request asked;
    memcpy(&asked, message, sizeof asked);
    guest_serve(&module, &asked, &answer);
    *size = (size_t)answer.size - REPLY_HEADER_SIZE;
    return (const char *)&answer + REPLY_HEADER_SIZE;
}
