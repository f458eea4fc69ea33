$(LIBEXEC)/plugins/vnc.so: private EXTRA_LIBS = -lvncserver
