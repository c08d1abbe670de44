/* A character that could not be decoded may have been a blank, a bar or a space of a board. */
#pragma once

#define PM_UNKNOWN_CHARACTER "\xef\xbf\xbd"

/* Makes them blanks where the cells then come to a row or a puzzle, and else spaces. Those in words
 * stay. */
void pm_settle_unknown_characters(char *text);
