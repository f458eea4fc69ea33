PRIVATE_INCLUDES += -Ikernel/uapi
