/* Programs spell an empty cell in ways that are no blanks in other text. */
#pragma once

/* In a line that is plainly a row or a board, puts a dot for each "None", "null", "NaN" or the
 * like, for each "?" or empty string, and for each space of a quoted row. The text keeps its
 * length. */
void pm_settle_spelled_blanks(char *text);
