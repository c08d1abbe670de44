#include "app/application.h"
#include "app/language.h"

int main(int argc, char **argv) {
  pm_language_init();

  g_autoptr(GApplication) application = pm_application_new();
  return g_application_run(application, argc, argv);
}
