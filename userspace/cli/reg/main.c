/* `fabricade reg`: the fabric's registers by name. */
#include "base/command.h"
#include "block.h"
#include "device/board.h"
#include "registers.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct entry {
    const char *name; /* "draw.status" */
    const char *block;
    uint32_t offset;
    bool writable;
    const char *summary;
};

#define ENTRY(block, name, offset, writable, summary)                                              \
    {block "." name, block, offset, writable, summary},
static const struct entry entries[] = {FAB_REGISTERS(ENTRY)};
#undef ENTRY

struct request {
    unsigned wanted_arguments;
    const struct entry *entry;
    uint32_t value;
    struct fab_common_options common;
};

static const struct entry *find_entry(const struct argp_state *state, const char *name)
{
    const char *names[FAB_COUNT(entries)];
    for (size_t i = 0; i < FAB_COUNT(entries); i++) {
        if (strcasecmp(name, entries[i].name) == 0) {
            return &entries[i];
        }
        names[i] = entries[i].name;
    }
    argp_error(state, "there is no register '%s'; did you mean '%s'?", name,
               fab_nearest_name(name, names, FAB_COUNT(names)));
    return NULL;
}

static uint32_t parse_value(const struct argp_state *state, const char *text)
{
    const bool hexadecimal = strncasecmp(text, "0x", 2) == 0;
    char *end;
    errno = 0;
    const unsigned long long value = strtoull(text, &end, hexadecimal ? 16 : 10);
    if (!isdigit((unsigned char)text[0]) || *end != '\0' || errno != 0 || value > UINT32_MAX) {
        argp_error(state, "'%s' is not a value from 0 to 4294967295, or 0x0 to 0xFFFFFFFF", text);
    }
    return (uint32_t)value;
}

static error_t parse_argument(int key, char *text, struct argp_state *state)
{
    struct request *request = state->input;
    if (key == ARGP_KEY_END && state->arg_num < request->wanted_arguments) {
        argp_error(state, "give %s", state->arg_num == 0 ? "a register's name" : "a value");
    }
    if (key != ARGP_KEY_ARG || state->arg_num >= request->wanted_arguments) {
        return ARGP_ERR_UNKNOWN;
    }
    if (state->arg_num == 0) {
        request->entry = find_entry(state, text);
    } else {
        request->value = parse_value(state, text);
    }
    return 0;
}

static struct request parse(const char *name, unsigned wanted_arguments, const char *help, int argc,
                            char **argv)
{
    static const char *const usages[] = {NULL, "NAME", "NAME VALUE"};
    const struct argp argp = {
        .parser = parse_argument, .args_doc = usages[wanted_arguments], .doc = help};
    struct request request = {.wanted_arguments = wanted_arguments};
    fab_parse_arguments(name, &argp, argc, argv, &request, &request.common);
    if (request.common.backend == FAB_BACKEND_DEFAULT) {
        request.common.backend = fab_board_has_fabric() ? FAB_BACKEND_UIO : FAB_BACKEND_MODEL;
    }
    return request;
}

static void print_json(const struct entry *entry, uint32_t value, enum fab_backend backend)
{
    fab_print_json(json_pack("{ss ss sI sI sb ss}", "backend", fab_backend_name(backend), "name",
                             entry->name, "value", (json_int_t)value, "offset",
                             (json_int_t)entry->offset, "writable", entry->writable, "summary",
                             entry->summary));
}

static int list(int argc, char **argv)
{
    const struct request request =
        parse("fabricade reg list", 0,
              "List the registers of every block that the back end has, with their values. On a "
              "board this does not disturb a running game.\vExample: fabricade reg list",
              argc, argv);
    struct fab_error error;
    struct block block = {0};
    bool is_open = false;
    bool found_any = false;
    for (size_t i = 0; i < FAB_COUNT(entries); i++) {
        const struct entry *entry = &entries[i];
        if (i == 0 || strcmp(entry->block, entries[i - 1].block) != 0) {
            struct fab_error later_error;
            block_close(&block);
            is_open = block_open(&block, entry->block, request.common.backend,
                                 i == 0 ? &error : &later_error);
            found_any |= is_open;
        }
        if (is_open && request.common.json) {
            print_json(entry, block_read(&block, entry->offset), request.common.backend);
        } else if (is_open) {
            printf("%-24s 0x%08X %s  %s\n", entry->name, block_read(&block, entry->offset),
                   entry->writable ? "rw" : "r ", entry->summary);
        }
    }
    block_close(&block);
    return found_any ? FAB_EXIT_DONE : fab_report(&error);
}

static int access_register(const struct request *request, bool writing)
{
    const struct entry *entry = request->entry;
    struct fab_error error;
    if (writing && !entry->writable) {
        fab_fail(&error, "%s is read-only: the core writes it", entry->name);
        return fab_report(&error);
    }
    struct block block;
    if (!block_open(&block, entry->block, request->common.backend, &error)) {
        return fab_report(&error);
    }
    if (writing) {
        block_write(&block, entry->offset, request->value);
    }
    const uint32_t value = block_read(&block, entry->offset);
    block_close(&block);
    if (request->common.json) {
        print_json(entry, value, request->common.backend);
    } else {
        printf("0x%08X\n", value);
    }
    return FAB_EXIT_DONE;
}

static int get(int argc, char **argv)
{
    const struct request request =
        parse("fabricade reg get", 1,
              "Print a register. On a board this does not disturb a running game."
              "\vExample: fabricade reg get draw.map_hash",
              argc, argv);
    return access_register(&request, false);
}

static int set(int argc, char **argv)
{
    const struct request request =
        parse("fabricade reg set", 2,
              "Write a register, even one that a game or the kernel is using, and print what it "
              "then holds. VALUE is decimal, or hexadecimal after 0x. On rtl and model the fabric "
              "lasts only as long as this command.\vExample: fabricade reg set draw.reset 1",
              argc, argv);
    return access_register(&request, true);
}

int main(int argc, char **argv)
{
    static const struct fab_verb verbs[] = {
        {"list", "every register, with its value and meaning", list},
        {"get", "print a register", get},
        {"set", "write a register", set},
    };
    return fab_run_verb("fabricade reg", verbs, FAB_COUNT(verbs), "fabricade reg get draw.id", argc,
                        argv);
}
