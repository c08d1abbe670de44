#include <glib/gi18n.h>

#include "app/application.h"
#include "app/language.h"

enum {
  RETRY_MS = 50,
  MOST_RETRIES = 100
};

int main(int argc, char **argv) {
  pm_language_init();
  gtk_disable_setlocale(); /* It would undo that. */
  g_set_application_name(_("Pencilmark"));

  /* A process that is exiting may still be writing, so we wait for it. If it hangs we run beside
   * it, which the store's locks allow. */
  for (int retries = 0;; retries++) {
    const bool last = retries == MOST_RETRIES;
    g_autoptr(PmApplication) application = pm_application_new(last ? G_APPLICATION_NON_UNIQUE : 0);
    const int status = g_application_run(G_APPLICATION(application), argc, argv);
    if (last || !pm_application_was_turned_away(application))
      return status;
    g_usleep(RETRY_MS * G_TIME_SPAN_MILLISECOND);
  }
}
