/* Which fabric serves a core. Results are the same on all, bit for bit. */
#ifndef FABRICADE_BACKEND_H
#define FABRICADE_BACKEND_H

enum fab_backend {
    FAB_BACKEND_DEFAULT, /* the board's core if it is there and free, else the model */
    FAB_BACKEND_UIO,
    FAB_BACKEND_RTL,
    FAB_BACKEND_MODEL,
};

/** "uio", "rtl", "model" or "default". */
const char *fab_backend_name(enum fab_backend backend);

#endif
