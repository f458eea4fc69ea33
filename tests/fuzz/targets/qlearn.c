/* Worlds, Q-tables and lists of pipes. Each input is tried as all three, and what is read must be
 * written so that it reads again. */
#include "fuzz/fuzz.h"
#include "qlearn/files.h"
#include "qlearn/pipes.h"

#include <stdlib.h>
#include <string.h>

static struct fab_flappy_rules standard_rules;

static char *table_text(const struct fab_q_subject *subject, size_t *size)
{
    char *text;
    FILE *stream = open_memstream(&text, size);
    fab_q_write_table(subject, json_null(), stream);
    fclose(stream);
    return text;
}

static void prepare(void)
{
    static const char world[] = "state,action,next,reward,done\n0,0,1,-1,0\n0,1,0,-2.5,0\n"
                                "1,0,0,0,false\n1,1,1,10,true\n";
    fuzz_seed_files("userspace/games/flappy/data/{.,worlds}/*.{csv,json}");
    fuzz_seed_text(world);
    fuzz_seed_text("sep=;\r\n\"0\";0;0;\"1,5\";1\r\n");

    struct fab_error error;
    struct fab_q_subject *subject =
        fab_q_read_world(fuzz_file("world", world, sizeof world - 1), &error);
    fuzz_require(subject != NULL, "%s", error.message);
    size_t size;
    char *text = table_text(subject, &size);
    fuzz_seed(text, size);
    free(text);
    free(subject);

    subject = fab_q_standard_world(&error);
    fuzz_require(subject != NULL, "%s", error.message);
    standard_rules = subject->flappy.rules;
    free(subject);
    fuzz_seed_text("100 120\t140\r\n# a steep climb\n160, 100 # and back\n");
}

static void write_and_read(const struct fab_q_subject *subject)
{
    struct fab_error error;
    size_t size;
    char *text = table_text(subject, &size);
    struct fab_q_subject *again = fab_q_read_table(fuzz_file("again", text, size), &error);
    fuzz_require(again != NULL, "%s", error.message);
    free(again);
    free(text);
}

static void try_as_pipes(const char *name)
{
    struct fab_error error;
    struct fab_q_pipes pipes;
    if (!fab_q_read_pipes(&pipes, name, &standard_rules, &error)) {
        fuzz_require_named(&error, name);
        return;
    }
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fab_q_write_pipes(&pipes, stream);
    fclose(stream);
    struct fab_q_pipes again;
    fuzz_require(fab_q_read_pipes(&again, fuzz_file("again", text, size), &standard_rules, &error),
                 "%s", error.message);
    fuzz_require(again.count == pipes.count &&
                     memcmp(again.gap_tops, pipes.gap_tops, pipes.count * sizeof(int32_t)) == 0,
                 "the pipes changed on being written");
    free(again.gap_tops);
    free(pipes.gap_tops);
    free(text);
}

static void try_input(const uint8_t *bytes, size_t size)
{
    static struct fab_q_path path;
    try_as_pipes(fuzz_file("subject", bytes, size));
    for (int32_t as_table = 0; as_table < 2; as_table++) {
        struct fab_error error;
        struct fab_q_subject *subject =
            (as_table ? fab_q_read_table : fab_q_read_world)("subject", &error);
        if (subject == NULL) {
            fuzz_require_named(&error, "subject");
            continue;
        }
        if (subject->is_finite) {
            fab_q_finite_path(&subject->finite, &path);
            fab_q_finite_clear(&subject->finite, 0.9);
        }
        if (subject->is_finite || as_table) {
            write_and_read(subject);
        }
        free(subject);
    }
}

const struct fuzz_target fuzz_qlearn = {prepare, try_input, true};
