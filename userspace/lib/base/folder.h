/* Whole folders. */
#ifndef BASE_FOLDER_H
#define BASE_FOLDER_H

#include <fabricade/error.h>

/** Copy a folder's files, following links, to one that is new or empty. Hidden files stay behind,
 *  and the copy is the user's to edit whatever the modes were. */
bool fab_copy_folder(const char *from, const char *to, struct fab_error *error);

#endif
