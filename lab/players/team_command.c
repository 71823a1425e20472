/* The line after exec:, which is some settings and then a command. */
#include <string.h>

#include "os/files.h"
#include "os/system.h"
#include "players/team_parts.h"
#include "text/hash.h"
#include "text/text.h"

enum {
    USUAL_PORT = 20000
};

/* Takes a word off a command line, without its quotes, to be freed. NULL at the end. */
static char *take_word(const char **line)
{
    const char *at = *line + strspn(*line, " \t");
    if (!*at)
        return NULL;
    char *word = allocate(strlen(at) + 1, 1);
    char quote = 0;
    for (size_t length = 0; *at && (quote || !strchr(" \t", *at)); at++) {
        if (quote ? *at == quote : *at == '"' || *at == '\'')
            quote = (char)(quote ? 0 : *at);
        else
            word[length++] = *at;
    }
    *line = at;
    return word;
}

bool parse_command(team_spec *team, const char *line, error *problem)
{
    SCOPED_TEXT folder = format_text(".");
    int64_t port = 0;
    for (const char *rest = line; !team->target; line = rest) {
        SCOPED_TEXT word = take_word(&rest);
        const char *value;
        if (!word)
            return FAIL(problem,
                        "expected a command, in quotes, as in \"exec:python3 main.py {port}\"");
        if ((value = after_prefix(word, "folder="))) {
            free(folder);
            folder = format_text("%s", value);
        } else if ((value = after_prefix(word, "port="))) {
            if (!parse_integer(value, 1, 65535, &port, problem))
                return add_context(problem, "port");
        } else if ((value = after_prefix(word, "log="))) {
            if (!ENDS_WITH_ANY(value, ".log", ".txt"))
                return FAIL(problem, "%s: the log's name must end in .log or .txt", value);
            free(team->log);
            team->log = format_text("%s", value);
        } else {
            team->target = line + strspn(line, " \t");
        }
    }
    SCOPED_TEXT whole = is_folder(folder) ? absolute_path(folder) : NULL;
    if (!whole)
        return FAIL(problem, "%s: No such folder", folder);
    team->files = team_files_new(format_text("%s/", whole));
    team->port = port || strstr(team->target, PORT_MARK) ? (int)port : USUAL_PORT;
    return true;
}

/* Before it runs, a command is known only by its words. Those after a redirection name outputs. */
void hash_named_files(team_spec *team)
{
    const char *line = team->target;
    for (char *word; (word = take_word(&line)); free(word)) {
        line = strchr(word, '>') ? "" : line;
        SCOPED_TEXT path = path_from(team->files->folder, word);
        digest found = file_digest(path);
        team->fingerprint = hash_bytes(team->fingerprint, found.text, strlen(found.text));
    }
}
