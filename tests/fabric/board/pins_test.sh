#!/bin/sh
# The whole top level at its pins: the Check suite in this folder, which module.mk builds.
exec "$BUILD/tests/fabric/board/checks"
