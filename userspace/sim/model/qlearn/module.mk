$(B)/obj/userspace/sim/model/qlearn/by_eight.o: EXTRA_CFLAGS = \
    $(if $(filter x86_64-%,$(shell $(CC) -dumpmachine)),-mavx2)
