#!/bin/sh
# The job registers, the memory ports and the memory model: the Check suite in this folder.
exec "$BUILD/tests/fabric/bus/checks"
