#pragma once

#include <gio/gio.h>

GApplication *pm_application_new(void);
