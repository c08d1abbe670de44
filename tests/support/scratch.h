#pragma once

/* An empty folder for the running test, which is removed when the program ends. It stands in for
 * G_TEST_OPTION_ISOLATE_DIRS, which leaks. */
const char *scratch_folder(void);
