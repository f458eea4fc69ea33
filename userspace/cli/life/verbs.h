#ifndef CLI_LIFE_VERBS_H
#define CLI_LIFE_VERBS_H

#define RUN_EXAMPLE "fabricade life run acorn.rle --generations 5206 -o ash.png"

int run_experiment(int argc, char **argv);
int print_golly_rule(int argc, char **argv);

#endif
