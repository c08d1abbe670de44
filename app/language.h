#pragma once

/* Takes up the user's locale, and finds the translations: in the build folder, in the prefix that
 * the program now stands in, or where they were installed. Call it first in main(). */
void pm_language_init(void);
