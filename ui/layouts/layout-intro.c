#include "ui/layouts/layout-intro.h"

#include <glib/gi18n.h>

#include "engine/generate/layout-comparison.h"
#include "ui/board/board-picture.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/layouts/arrangement-picture.h"
#include "ui/render/scene-layout.h"

enum {
  ARRANGEMENT_SIZE = 38,
  SAMPLE_SEED = 3,
  SAMPLE_GIVENS = 24,
};

struct _PmLayoutIntro {
  AdwBin parent_instance;
  GtkBox *arrangements;
  PmBoardPicture *cell_rule;
  PmBoardPicture *digit_rule;
  PmBoardPicture *pure_heat;
  PmBoardPicture *random_heat;
  GtkLabel *pure_caption;
  GtkLabel *random_caption;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE(PmLayoutIntro, pm_layout_intro, ADW_TYPE_BIN)

typedef struct {
  PmLayoutSample pure;
  PmLayoutSample random;
  PmLayoutAnalysis analysis; /* Of the pure one. */
} Samples;

static gpointer draw_samples(gpointer input, const PmLimit *limit, GError **error) {
  Samples *samples = input;
  const PmComparison comparison = {SAMPLE_SEED, .n_givens = SAMPLE_GIVENS, .limit = limit};
  pm_comparison_draw(&comparison, &samples->pure);
  pm_comparison_draw(&comparison, &samples->random);
  samples->analysis = pm_layout_analyse(&samples->pure.puzzle.givens);
  return NULL;
}

static PmScene *show_givens(PmBoardPicture *picture, const PmPuzzle *puzzle) {
  PmScene *scene = pm_board_picture_edit_scene(picture);
  pm_scene_init_position(scene, puzzle, NULL);
  scene->candidates = (PmGrid){0};
  return scene;
}

static void show_digit_rule(PmLayoutIntro *self, const Samples *samples) {
  PmSquare slots[PM_LAYOUT_SQUARES];
  pm_layout_find_slots(&samples->pure.puzzle.givens, slots);
  int digit = 1;
  while (digit < PM_DIGITS && pm_digits_count(slots[pm_digit_square(digit)]) < 3)
    digit++;
  pm_scene_add_digit_boxes(show_givens(self->digit_rule, &samples->pure.puzzle), digit,
                           samples->analysis.fitting[pm_digit_square(digit)]);
}

static void show_heat(PmBoardPicture *picture, GtkLabel *caption, const PmLayoutSample *sample) {
  PmScene *scene = pm_board_picture_edit_scene(picture);
  pm_scene_init_position(scene, &sample->puzzle, NULL);
  const int n_singles = pm_scene_add_heat(scene);
  g_autofree char *text =
      n_singles
          ? g_strdup_printf(
                ngettext("The candidates are patchy, and %d digit can be placed at once.",
                         "The candidates are patchy, and %d digits can be placed at once.",
                         n_singles),
                n_singles)
          : g_strdup(_("The candidates are spread evenly, and no digit can be placed at once."));
  gtk_label_set_text(caption, text);
}

static void on_drawn(gpointer owner, gpointer input, gpointer unused, const GError *error) {
  PmLayoutIntro *self = owner;
  const Samples *samples = input;
  pm_scene_add_arrangements(show_givens(self->cell_rule, &samples->pure.puzzle),
                            samples->analysis.fitting);
  show_digit_rule(self, samples);
  show_heat(self->pure_heat, self->pure_caption, &samples->pure);
  show_heat(self->random_heat, self->random_caption, &samples->random);
}

static void on_realized(PmLayoutIntro *self) {
  static const PmJobType job = {draw_samples, on_drawn, g_free};
  const Samples samples = {{PM_LAYOUT_KIND_PURE}, {PM_LAYOUT_KIND_RANDOM}};
  pm_job_start(&self->job, &job, self, g_memdup2(&samples, sizeof samples));
}

static void dispose(GObject *object) {
  pm_job_cancel(&PM_LAYOUT_INTRO(object)->job);
  G_OBJECT_CLASS(pm_layout_intro_parent_class)->dispose(object);
}

static void pm_layout_intro_class_init(PmLayoutIntroClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  g_type_ensure(PM_TYPE_BOARD_PICTURE);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "layouts/layout-intro.ui");
  gtk_widget_class_bind_template_child(widget_class, PmLayoutIntro, arrangements);
  gtk_widget_class_bind_template_child(widget_class, PmLayoutIntro, cell_rule);
  gtk_widget_class_bind_template_child(widget_class, PmLayoutIntro, digit_rule);
  gtk_widget_class_bind_template_child(widget_class, PmLayoutIntro, pure_heat);
  gtk_widget_class_bind_template_child(widget_class, PmLayoutIntro, random_heat);
  gtk_widget_class_bind_template_child(widget_class, PmLayoutIntro, pure_caption);
  gtk_widget_class_bind_template_child(widget_class, PmLayoutIntro, random_caption);
}

static void pm_layout_intro_init(PmLayoutIntro *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int arrangement = 1; arrangement <= PM_ARRANGEMENTS; arrangement++)
    gtk_box_append(self->arrangements, pm_arrangement_picture_new(arrangement, ARRANGEMENT_SIZE));
  g_signal_connect(self, "realize", G_CALLBACK(on_realized), NULL);
}
