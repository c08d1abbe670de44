#include "ui/create/welcome.h"

#include "ui/common/objects.h"
#include "ui/common/shell.h"
#include "ui/create/generator-job.h"

struct _PmWelcome {
  AdwBin parent_instance;
  PmGeneratorJob *job;
};

G_DEFINE_FINAL_TYPE(PmWelcome, pm_welcome, ADW_TYPE_BIN)

static void make_easy_puzzle(PmWelcome *self) {
  PmRequest request = pm_request_new(PM_METHOD_GRADED);
  request.seed = pm_random_fresh_seed();
  pm_generator_job_start(self->job, &request);
}

static void on_job_changed(PmWelcome *self) {
  if (pm_generator_job_get_record(self->job))
    pm_shell_play(self, pm_generator_job_get_record(self->job));
}

static void dispose(GObject *object) {
  g_clear_object(&PM_WELCOME(object)->job);
  G_OBJECT_CLASS(pm_welcome_parent_class)->dispose(object);
}

static void pm_welcome_class_init(PmWelcomeClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/welcome.ui");
  gtk_widget_class_bind_template_callback(widget_class, make_easy_puzzle);
}

static void pm_welcome_init(PmWelcome *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->job = g_object_new(PM_TYPE_GENERATOR_JOB, NULL);
  pm_connect(self->job, "changed", on_job_changed, self);
}
