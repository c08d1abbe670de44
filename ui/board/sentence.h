/* A wrapping label about a board. Pointing at a cell or a house that it names lights that on the
 * board; a tap does the same. If it says "house", a footnote says what that is.
 *
 * Properties: "label", plain text; "footnote", true unless the word is explained nearby. */
#pragma once

#include <adwaita.h>

#include "engine/logic/text.h"
#include "ui/board/board-picture.h"

#define PM_TYPE_SENTENCE (pm_sentence_get_type())
G_DECLARE_FINAL_TYPE(PmSentence, pm_sentence, PM, SENTENCE, GtkBox)

/* Copies the text, whose spans take the colours of their roles. Both hide the widget for NULL or
 * no words, and show it otherwise. */
void pm_sentence_set_text(PmSentence *self, const PmText *text);
void pm_sentence_set_plain(PmSentence *self, const char *text);

/* Says which board every sentence inside `container` is about, now or later. The board must last as
 * long as the container. A view's is pm_board_view_get_picture(). */
void pm_sentences_refer_to(GtkWidget *container, PmBoardPicture *board);
