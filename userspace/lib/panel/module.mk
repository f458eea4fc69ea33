# Lint the board's side of this file, which a PC's build leaves out.
LINT_PACKAGES += libgpiod-dev
build/obj/lint/userspace/lib/panel/gpio.c.ok: EXTRA_CFLAGS += -DFAB_HAVE_GPIOD
