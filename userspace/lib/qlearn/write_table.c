/* A table is written a member, a column or a state to a line, so that people can read it. */
#include "qlearn/files.h"

#include "qlearn/learner.h"

static void write_member(FILE *stream, const char *name, json_t *value)
{
    fprintf(stream, "  \"%s\": ", name);
    json_dumpf(value, stream, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    fputs(",\n", stream);
    json_decref(value);
}

static void write_flappy_table(const struct fab_q_table *table, FILE *stream)
{
    write_member(stream, "learner", json_string(fab_learner_names[table->learner]));
    write_member(stream, "world", fab_fields_to_json(&fab_flappy_rules_type, &table->rules));
    write_member(stream, "view", fab_fields_to_json(&fab_q_view_type, &table->view));
    write_member(stream, "fraction_bits", json_integer(table->fraction_bits));
    fputs("  \"values\": [", stream);
    for (int32_t column = 0; column < table->view.columns; column++) {
        fputs(column > 0 ? "],\n    [" : "\n    [", stream);
        for (int32_t row = 0; row < table->view.rows; row++) {
            const int16_t *values = table->values[column][row];
            fprintf(stream, "%s[%d, %d]", row > 0 ? ", " : "", values[0], values[1]);
        }
    }
}

static void write_finite_table(const struct fab_q_finite *world, FILE *stream)
{
    write_member(stream, "start", json_integer(world->start));
    fputs("  \"moves\": [", stream);
    const char *separator = "";
    for (int32_t state = 0; state < world->states; state++) {
        for (int32_t action = 0; action < world->actions; action++) {
            const struct fab_q_move *move = &world->moves[state][action];
            if (move->line != 0) {
                fprintf(stream, "%s\n    [%d, %d, %d, %.15g, %d]", separator, state, action,
                        move->next, move->reward, move->ends);
                separator = ",";
            }
        }
    }
    fputs("\n  ],\n", stream);
    write_member(stream, "fraction_bits", json_integer(world->fraction_bits));
    fputs("  \"values\": [", stream);
    for (int32_t state = 0; state < world->states; state++) {
        fputs(state > 0 ? "],\n    [" : "\n    [", stream);
        for (int32_t action = 0; action < world->actions; action++) {
            fprintf(stream, "%s%d", action > 0 ? ", " : "", world->moves[state][action].value);
        }
    }
}

void fab_q_write_table(const struct fab_q_subject *subject, const json_t *training, FILE *stream)
{
    fputs("{\n", stream);
    write_member(stream, "format", json_string(FAB_Q_TABLE_FORMAT));
    write_member(stream, "version", json_integer(FAB_Q_FILE_VERSION));
    write_member(stream, "training", json_deep_copy(training));
    if (subject->is_finite) {
        write_finite_table(&subject->finite, stream);
    } else {
        write_flappy_table(&subject->flappy, stream);
    }
    fputs("]\n  ]\n}\n", stream);
}
