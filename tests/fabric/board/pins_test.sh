#!/bin/sh
# The whole top level at its pins: whole_suite.cpp.
exec "$BUILD/tests/fabric/board/whole_suite"
