#define WIDTH 1
#define KERNEL fab_q_run_by_one
#include "model/qlearn/kernel.h"
