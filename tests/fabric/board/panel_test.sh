#!/bin/sh
# PS/2, keys, LEDs and digits at the top level's pins: console_suite.cpp.
exec "$BUILD/tests/fabric/board/console_suite"
