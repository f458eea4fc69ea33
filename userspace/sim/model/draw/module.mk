DRAW_AVX2 := userspace/sim/model/draw/job_avx2
$(B)/obj/$(DRAW_AVX2).o build/obj/lint/$(DRAW_AVX2).c.ok: \
    EXTRA_CFLAGS += $(if $(filter x86_64%,$(shell $(CC) -dumpmachine)),-mavx2)
