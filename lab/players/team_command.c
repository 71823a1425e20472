/* The line after exec:, which is some settings and then a command. */
#include <stdlib.h>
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
    char *folder = absolute_path(".");
    int64_t port = 0;
    const char *rest = line;
    for (char *word; !failed(problem) && (word = take_word(&rest)); free(word)) {
        if (after_prefix(word, "folder=")) {
            const char *name = after_prefix(word, "folder=");
            free(folder);
            folder = is_folder(name) ? absolute_path(name) : NULL;
            if (!folder)
                set_error(problem, "%s: No such folder", name);
        } else if (after_prefix(word, "port=")) {
            if (!parse_integer(after_prefix(word, "port="), 1, 65535, &port, problem))
                set_error(problem, "port: %s", problem->text);
        } else if (after_prefix(word, "log=")) {
            free(team->log);
            team->log = format_text("%s", after_prefix(word, "log="));
            if (!ends_with(team->log, ".log") && !ends_with(team->log, ".txt"))
                set_error(problem, "%s: the log's name must end in .log or .txt", team->log);
        } else {
            team->command = format_text("%s", line + strspn(line, " \t"));
            free(word);
            break;
        }
        line = rest;
    }
    if (!failed(problem) && (!team->command || !folder))
        set_error(problem, "expected a command, in quotes, as in \"exec:python3 main.py {port}\"");
    if (team->command && folder) {
        team->files = team_files_new(format_text("%s/", folder));
        team->port = port || strstr(team->command, PORT_MARK) ? (int)port : USUAL_PORT;
    }
    free(folder);
    return team->files || FAIL(problem, "%s: %s", team->label, problem->text);
}

/* Before it runs, a command is known only by its words. Those after a redirection name outputs. */
void hash_named_files(team_spec *team)
{
    const char *line = team->command;
    for (char *word; (word = take_word(&line)); free(word)) {
        line = strchr(word, '>') ? "" : line;
        char *inside = format_text("%s%s", team->files->folder, word);
        digest found = file_digest(is_file(inside) || *word != '/' ? inside : word);
        team->fingerprint = hash_bytes(team->fingerprint, found.text, strlen(found.text));
        free(inside);
    }
}
