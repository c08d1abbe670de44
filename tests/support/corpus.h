/* An optional folder of other people's puzzles, named by PENCILMARK_CORPUS and read in place. */
#pragma once

#include <glib.h>

/* The path of a file in it. Without the file, marks the running test skipped and returns NULL. */
char *corpus_path(const char *name);

/* The file's lines that are neither empty nor comments; NULL as for corpus_path(). */
char **corpus_lines(const char *name);
