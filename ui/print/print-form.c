#include "ui/print/print-form.h"

#include <glib/gi18n.h>

#include "engine/core/rule-set.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/print/caption-row.h"
#include "ui/print/paper-group.h"
#include "ui/print/typeface-row.h"

static const PmRuleSet offered_rules[] = {0,
                                          1 << PM_RULE_X,
                                          1 << PM_RULE_WINDOKU,
                                          1 << PM_RULE_DISJOINT,
                                          1 << PM_RULE_JIGSAW,
                                          1 << PM_RULE_ANTI_KNIGHT,
                                          1 << PM_RULE_ANTI_KING};

/* Looking through more puzzles would hold up the window, so they get every choice. */
enum {
  LONGEST_SAMPLE = 200
};

struct _PmPrintForm {
  AdwBin parent_instance;
  AdwComboRow *source, *format, *first_level, *last_level, *style, *rules;
  PmPaperGroup *paper;
  PmTypefaceRow *typeface;
  PmCaptionRow *caption;
  GtkSpinButton *count, *seed;
  GtkEditable *title, *author;
  AdwActionRow *per_page_row, *worked_row;
  GtkWidget *too_small, *series_group, *played_row, *pencilled_row, *arrangements_row, *image_group;
  GtkWidget *cover_row, *key_steps_row;
  GtkSwitch *played, *large_print, *pencilled, *arrangements, *cover, *solutions, *worked;
  GtkSwitch *key_steps, *easiest;

  GAction *per_page;
  guint n_given;
  bool any_played, any_classic;
  bool own_caption;
};

G_DEFINE_FINAL_TYPE(PmPrintForm, pm_print_form, ADW_TYPE_BIN)

static bool wants_series(PmPrintForm *self) {
  return self->n_given == 0 || adw_combo_row_get_selected(self->source) == 1;
}

bool pm_print_form_get_series(PmPrintForm *self, PmSeries *series) {
  *series = (PmSeries){gtk_spin_button_get_value_as_int(self->count),
                       adw_combo_row_get_selected(self->first_level),
                       adw_combo_row_get_selected(self->last_level),
                       pm_wanted_rules_of(offered_rules[adw_combo_row_get_selected(self->rules)]),
                       gtk_spin_button_get_value_as_int(self->seed),
                       adw_combo_row_get_selected(self->style)};
  return wants_series(self);
}

static PmPrintOptions get_options(PmPrintForm *self) {
  g_autoptr(GVariant) per_page = g_action_get_state(self->per_page);
  return (PmPrintOptions){.paper = pm_paper_group_get(self->paper),
                          .per_page = g_variant_get_int32(per_page),
                          .format = adw_combo_row_get_selected(self->format),
                          .own_caption = self->own_caption,
                          .caption = pm_caption_row_get(self->caption),
                          .large_print = gtk_switch_get_active(self->large_print),
                          .fresh = !gtk_switch_get_active(self->played),
                          .pencilled = gtk_switch_get_active(self->pencilled),
                          .arrangements = gtk_switch_get_active(self->arrangements),
                          .cover = gtk_switch_get_active(self->cover),
                          .solutions = gtk_switch_get_active(self->solutions),
                          .worked = gtk_switch_get_active(self->worked),
                          .key_steps = gtk_switch_get_active(self->key_steps),
                          .easiest = gtk_switch_get_active(self->easiest)};
}

PmPrintSettings *pm_print_form_dup_settings(PmPrintForm *self) {
  PmPrintSettings *settings = pm_print_settings_new();
  settings->title = g_strdup(gtk_editable_get_text(self->title));
  settings->author = g_strdup(gtk_editable_get_text(self->author));
  settings->typeface = g_strdup(pm_typeface_row_get(self->typeface));
  settings->options = get_options(self);
  return settings;
}

static void show_rows_for(PmPrintForm *self, const PmPrintOptions *options) {
  const bool handout = options->format == PM_PRINT_HANDOUT;
  const bool lone_sheet =
      options->format == PM_PRINT_SHEETS && !wants_series(self) && self->n_given == 1;
  gtk_widget_set_visible(GTK_WIDGET(self->author), !lone_sheet);
  gtk_widget_set_visible(GTK_WIDGET(self->per_page_row), !handout);
  gtk_widget_set_visible(self->cover_row, options->format != PM_PRINT_BOOK);
  gtk_widget_set_visible(self->key_steps_row, options->worked && !handout);
  gtk_widget_set_visible(self->image_group, lone_sheet);
  adw_action_row_set_subtitle(self->worked_row, handout ? _("The key steps, on one more page")
                                                        : _("Step by step, with diagrams"));
  pm_caption_row_set(self->caption, pm_print_options_caption(options));
}

static void on_changed(PmPrintForm *self) {
  const PmPrintOptions options = get_options(self);
  show_rows_for(self, &options);
  const double size = pm_sheet_candidate_size(&options);
  g_autofree char *words = g_strdup_printf(_("Candidates are %.1f pt"), size);
  adw_action_row_set_subtitle(self->per_page_row, words);
  gtk_widget_set_visible(self->too_small, size < PM_SMALLEST_GOOD_CANDIDATE);
  g_signal_emit_by_name(self, "changed");
}

static void set_per_page(PmPrintForm *self, int per_page) {
  g_action_change_state(self->per_page, g_variant_new_int32(per_page));
}

static void on_large_print(PmPrintForm *self) {
  if (gtk_switch_get_active(self->large_print))
    set_per_page(self, 1);
}

static void on_caption_chosen(PmPrintForm *self) {
  self->own_caption = true;
  on_changed(self);
}

static void choose_the_usual(PmPrintForm *self) {
  const PmPrintFormat format = adw_combo_row_get_selected(self->format);
  const bool sheets = format == PM_PRINT_SHEETS, book = format == PM_PRINT_BOOK;
  const bool several = wants_series(self) || self->n_given > 1;
  gtk_switch_set_active(self->cover, sheets && wants_series(self));
  gtk_switch_set_active(self->solutions, book || (sheets && several));
  gtk_switch_set_active(self->key_steps, book);
  set_per_page(self, sheets && several && !gtk_switch_get_active(self->large_print) ? 2 : 1);
}

static void on_format_chosen(PmPrintForm *self) {
  choose_the_usual(self);
  pm_paper_group_recall(self->paper, adw_combo_row_get_selected(self->format) == PM_PRINT_BOOK);
}

static void on_series_changed(PmPrintForm *self) {
  PmSeries series;
  pm_print_form_get_series(self, &series);
  const bool mixed = MIN(series.first, series.last) < pm_style_lowest_level(series.style);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->style), mixed ? _("From Medium up") : "");
  g_signal_emit_by_name(self, "puzzles-changed");
}

static void on_source_chosen(PmPrintForm *self) {
  const bool series = wants_series(self);
  gtk_widget_set_visible(self->series_group, series);
  gtk_widget_set_visible(self->played_row, !series && self->any_played);
  gtk_widget_set_visible(self->pencilled_row, !series && self->any_classic);
  gtk_widget_set_visible(self->arrangements_row, !series && self->any_classic);
  choose_the_usual(self);
  on_changed(self);
  on_series_changed(self);
}

static void choose_seed(PmPrintForm *self) {
  gtk_spin_button_set_value(self->seed, g_random_int_range(1, 1000000));
}

static void append_choice(AdwComboRow *row, const char *name) {
  gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(row)), name);
}

static void show_settings(PmPrintForm *self, const PmPrintSettings *settings) {
  const PmPrintOptions *options = &settings->options;
  gtk_editable_set_text(self->title, settings->title ? settings->title : "");
  gtk_editable_set_text(self->author, settings->author ? settings->author : "");
  pm_typeface_row_set(self->typeface, settings->typeface);
  adw_combo_row_set_selected(self->format, options->format);
  pm_paper_group_set(self->paper, options->paper);
  self->own_caption = options->own_caption;
  pm_caption_row_set(self->caption, options->caption);
  gtk_switch_set_active(self->key_steps, options->key_steps);
  gtk_switch_set_active(self->large_print, options->large_print);
  gtk_switch_set_active(self->played, !options->fresh);
  gtk_switch_set_active(self->pencilled, options->pencilled);
  gtk_switch_set_active(self->arrangements, options->arrangements);
  gtk_switch_set_active(self->cover, options->cover);
  gtk_switch_set_active(self->solutions, options->solutions);
  gtk_switch_set_active(self->worked, options->worked);
  gtk_switch_set_active(self->easiest, options->easiest);
  set_per_page(self, options->per_page);
}

void pm_print_form_offer(PmPrintForm *self, const GPtrArray *records,
                         const PmAnnotations *annotations, const PmPrintSettings *settings) {
  g_autoptr(GPtrArray) sample = g_ptr_array_new();
  for (guint i = 0; i < MIN(records->len, LONGEST_SAMPLE); i++)
    g_ptr_array_add(sample, records->pdata[i]);
  g_autoptr(GPtrArray) entries = pm_print_entries_new(sample, annotations);
  self->n_given = records->len;
  self->any_played = self->any_classic = sample->len < records->len;
  for (guint i = 0; i < entries->len; i++) {
    const PmPrintEntry *entry = entries->pdata[i];
    self->any_played |= pm_print_entry_is_played(entry);
    self->any_classic |= pm_print_entry_is_classic(entry);
  }
  g_autofree char *several =
      g_strdup_printf(ngettext("%u Puzzle", "%u Puzzles", records->len), records->len);
  if (entries->len > 0)
    append_choice(self->source, entries->len == 1 ? _("This Puzzle") : several);
  append_choice(self->source, _("A New Booklet"));
  gtk_switch_set_active(self->played, entries->len == 1);
  gtk_switch_set_active(self->arrangements, pm_print_entries_are_layouts(entries));
  pm_connect(self->source, "notify::selected", on_source_chosen, self);
  on_source_chosen(self);
  if (settings)
    show_settings(self, settings);
  on_changed(self);
}

static void fill_series_choices(PmPrintForm *self) {
  for (PmLevel level = 0; level < PM_N_LEVELS; level++) {
    append_choice(self->first_level, pm_level_name(level));
    append_choice(self->last_level, pm_level_name(level));
  }
  for (PmStyle style = 0; style < PM_N_STYLES; style++)
    append_choice(self->style, pm_style_name(style));
  for (gsize i = 0; i < G_N_ELEMENTS(offered_rules); i++) {
    g_autofree char *name = pm_wanted_rules_describe(pm_wanted_rules_of(offered_rules[i]));
    append_choice(self->rules, name);
  }
  adw_combo_row_set_selected(self->last_level, PM_LEVEL_HARD);
  gtk_spin_button_set_range(self->count, 1, PM_LONGEST_SERIES);
  choose_seed(self);
}

static void watch_choices(PmPrintForm *self) {
  GtkSwitch *const switches[] = {self->played,       self->large_print, self->pencilled,
                                 self->arrangements, self->cover,       self->solutions,
                                 self->worked,       self->key_steps,   self->easiest};
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
    pm_connect(switches[i], "notify::active", on_changed, self);
  pm_connect(self->large_print, "notify::active", on_large_print, self);
  pm_connect(self->title, "changed", on_changed, self);
  pm_connect(self->author, "changed", on_changed, self);
  pm_connect(self->paper, "changed", on_changed, self);
  pm_connect(self->typeface, "changed", on_changed, self);
  pm_connect(self->caption, "changed", on_caption_chosen, self);
  pm_connect(self->format, "notify::selected", on_format_chosen, self);
  pm_connect(self->per_page, "notify::state", on_changed, self);
  pm_connect(self->count, "value-changed", on_series_changed, self);
  pm_connect(self->seed, "value-changed", on_series_changed, self);
  pm_connect(self->first_level, "notify::selected", on_series_changed, self);
  pm_connect(self->last_level, "notify::selected", on_series_changed, self);
  pm_connect(self->style, "notify::selected", on_series_changed, self);
  pm_connect(self->rules, "notify::selected", on_series_changed, self);
}

#define BIND(child) gtk_widget_class_bind_template_child(widget_class, PmPrintForm, child)

static void pm_print_form_class_init(PmPrintFormClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "puzzles-changed", 0);
  g_type_ensure(PM_TYPE_CAPTION_ROW);
  g_type_ensure(PM_TYPE_PAPER_GROUP);
  g_type_ensure(PM_TYPE_TYPEFACE_ROW);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "print/print-form.ui");
  gtk_widget_class_bind_template_callback(widget_class, choose_seed);
  BIND(source);
  BIND(format);
  BIND(author);
  BIND(typeface);
  BIND(caption);
  BIND(cover_row);
  BIND(worked_row);
  BIND(key_steps_row);
  BIND(key_steps);
  BIND(first_level);
  BIND(last_level);
  BIND(style);
  BIND(rules);
  BIND(paper);
  BIND(count);
  BIND(seed);
  BIND(title);
  BIND(per_page_row);
  BIND(too_small);
  BIND(series_group);
  BIND(played_row);
  BIND(pencilled_row);
  BIND(arrangements_row);
  BIND(image_group);
  BIND(played);
  BIND(large_print);
  BIND(pencilled);
  BIND(arrangements);
  BIND(cover);
  BIND(solutions);
  BIND(worked);
  BIND(easiest);
}

static void pm_print_form_init(PmPrintForm *self) {
  static const GActionEntry entries[] = {{"per-page", .parameter_type = "i", .state = "1"}};
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "form", G_ACTION_GROUP(actions));
  self->per_page = g_action_map_lookup_action(G_ACTION_MAP(actions), "per-page");
  fill_series_choices(self);
  g_autoptr(GSettings) settings = pm_settings_new("print");
  g_settings_bind(settings, "large-print", self->large_print, "active", G_SETTINGS_BIND_DEFAULT);
  watch_choices(self);
}
