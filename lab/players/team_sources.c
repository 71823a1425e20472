#include "players/team_sources.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/system.h"
#include "os/text.h"

enum {
    LARGEST_FOLDER = 5000,
    MOST_CANDIDATES = 50000,
    LARGEST_SEARCHED = 1 << 20,
    MOST_HELD_BYTES = 256 << 20
};

static const char *const source_endings[] = {".py", ".js",  ".mjs",  ".cjs", ".ts",  ".lua", ".rb",
                                             ".pl", ".jl",  ".m",    ".sh",  ".bat", ".cmd", ".ps1",
                                             ".cs", ".go",  ".java", ".kt",  ".rs",  ".c",   ".h",
                                             ".cc", ".cpp", ".hpp",  NULL};
static const char *const compiled_endings[] = {".so",    ".pyd", ".dll", ".exe",
                                               ".class", ".jar", NULL};
static const char *const data_endings[] = {
    ".json", ".ini", ".cfg", ".conf", ".toml", ".yaml", ".yml",         ".xml", ".npy",
    ".npz",  ".pt",  ".pth", ".onnx", ".pkl",  ".h5",   ".safetensors", NULL};

typedef struct search {
    team_files *files;
    json_t *words, *visited; /* Sets. */
    char **candidates;       /* What is in the folders so far; NULL once it is taken. */
    int count;
    size_t held;
    bool all_sources;
} search;

static bool ends_in(const char *name, const char *const *endings)
{
    while (*endings && !ends_with(name, *endings))
        endings++;
    return *endings != NULL;
}

static bool is_code(const char *name)
{
    return ends_in(name, source_endings) || ends_in(name, compiled_endings);
}

static bool is_letter(char byte)
{
    return byte & 0x80 || isalnum(byte) || byte == '_';
}

typedef struct word_text {
    char text[256];
} word_text;

/* Empty if it is too long to be a file's name. */
static word_text word_of(const char *start, size_t length)
{
    word_text word = {{0}};
    if (length < sizeof word.text)
        memcpy(word.text, start, length);
    return word;
}

/* Both "a-b.c" and its parts are words. */
static void note_words(search *self, const char *text, size_t size)
{
    size_t word = 0;
    size_t part = 0;
    for (size_t at = 0; at <= size; at++) {
        if (at < size && is_letter(text[at]))
            continue;
        if (at > part)
            json_object_set_nocheck(self->words, word_of(text + part, at - part).text, json_true());
        part = at + 1;
        if (at < size && (text[at] == '.' || text[at] == '-'))
            continue;
        if (at > word)
            json_object_set_nocheck(self->words, word_of(text + word, at - word).text, json_true());
        word = at + 1;
    }
}

static bool is_first_visit(search *self, const char *path)
{
    char *real = absolute_path(path);
    bool first = real && !json_object_get(self->visited, real);
    if (first)
        json_object_set_nocheck(self->visited, real, json_true());
    free(real);
    return first;
}

/* `name` is empty for the team's own folder. Installed packages are not the team's code. */
static void enter_folder(search *self, const char *name)
{
    char *path = team_file_path(self->files, name);
    char *marker = format_text("%s/pyvenv.cfg", path);
    bool installed = *name && (is_file(marker) || strcmp(file_name(name), "node_modules") == 0);
    path_list inside = {0};
    if (!installed && is_first_visit(self, path))
        inside = list_folder(path, "", "");
    for (int i = 0; i < inside.count && inside.count <= LARGEST_FOLDER; i++) {
        const char *entry = file_name(inside.paths[i]);
        if (entry[0] != '.' && self->count < MOST_CANDIDATES)
            APPEND(self->candidates, self->count,
                   format_text("%s%s%s", name, *file_name(name) ? "/" : "", entry));
    }
    path_list_free(&inside);
    free(marker);
    free(path);
}

static void take(search *self, const char *name, bool any_file, error *problem)
{
    char *path = team_file_path(self->files, name);
    path_facts facts = {.kind = DEVICE};
    examine_path(path, &facts);
    if (facts.kind == FOLDER)
        enter_folder(self, name);
    bool wanted = facts.kind == PLAIN_FILE && facts.size <= MOST_HELD_BYTES - self->held &&
                  (any_file || is_code(name) || ends_in(name, data_endings));
    const held_file *file =
        wanted && is_first_visit(self, path) ? hold_file(self->files, name, problem) : NULL;
    self->held += file ? file->size : 0;
    if (file && file->size <= LARGEST_SEARCHED &&
        (is_code(name) || strncmp(file->bytes, "#!", 2) == 0))
        note_words(self, file->bytes, file->size);
    free(path);
}

static bool is_mentioned(const search *self, const char *name)
{
    if (self->all_sources) /* Builds write to the last two. */
        return ends_in(name, source_endings) ||
               (!strchr(name, '.') && strcmp(name, "obj") != 0 && strcmp(name, "target") != 0);
    return json_object_get(self->words, name) ||
           (is_code(name) && json_object_get(self->words, word_of(name, strcspn(name, ".$")).text));
}

static search begin(team_files *files)
{
    search self = {files, json_object(), json_object()};
    note_words(&self, "__init__ __main__", strlen("__init__ __main__"));
    enter_folder(&self, "");
    return self;
}

/* A file that is empty or cannot be read is no part of the team. */
static void follow(search *self)
{
    for (bool found = true; found;) {
        found = false;
        for (int i = 0; i < self->count; i++) {
            char *name = self->candidates[i];
            if (!name || !is_mentioned(self, file_name(name)))
                continue;
            self->candidates[i] = NULL;
            take(self, name, false, &(error){0});
            free(name);
            found = true;
        }
    }
}

static void end(search *self)
{
    for (int i = 0; i < self->count; i++)
        free(self->candidates[i]);
    free((void *)self->candidates);
    json_decref(self->words);
    json_decref(self->visited);
}

bool hold_script(team_files *files, const char *name, error *problem)
{
    search self = begin(files);
    take(&self, name, true, problem);
    bool ok = files->count > 0 ||
              (!failed(problem) && FAIL(problem, "%s: not a plain file of at most 256 MB", name));
    if (ok)
        follow(&self);
    end(&self);
    return ok;
}

char *take_word(const char **line)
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

/* A script's neighbours are its modules. An interpreter's are not. */
static void take_argument(search *self, const char *word)
{
    int held = self->files->count;
    int candidates = self->count;
    take(self, word, !strchr(file_name(word), '.'), &(error){0});
    if (self->files->count == held && self->count == candidates)
        return;
    team_files *files = self->files;
    bool leads_on = !is_absolute(word) || ends_in(word, source_endings) || is_folder(word);
    bool inside = strncmp(word, files->folder, strlen(files->folder)) == 0;
    files->anchored |= strstr(word, "..") || (is_absolute(word) && (leads_on || inside));
    if (leads_on && files->count > held) {
        char *folder = format_text("%.*s", (int)(file_name(word) - word), word);
        enter_folder(self, folder);
        free(folder);
    }
}

void hold_command(team_files *files, const char *line)
{
    search self = begin(files);
    note_words(&self, line, strlen(line));
    for (char *word; (word = take_word(&line)); free(word))
        take_argument(&self, word);
    follow(&self);
    self.all_sources = true;
    for (int i = 0; i < files->count; i++)
        self.all_sources &= is_absolute(files->items[i].name) && !is_code(files->items[i].name);
    follow(&self);
    end(&self);
}
