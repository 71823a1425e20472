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

size_t hosted_team_open(const ss_team *team)
{
    hosted_team = team;
    module.module = (imported){CLASSIC,
                               {(entry_point *)create, (entry_point *)ss_classic_strategy,
                                (entry_point *)ss_classic_destroy}};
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
