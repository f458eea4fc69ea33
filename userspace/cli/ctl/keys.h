#ifndef CTL_KEYS_H
#define CTL_KEYS_H

/** Play from this terminal's keyboard until Ctrl-C, and return the exit status. */
int play_by_keys(int game);

#endif
