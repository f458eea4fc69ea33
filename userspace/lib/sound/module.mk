PLAY_PACKAGES += libspeexdsp-dev
LIBRARIES += speexdsp
