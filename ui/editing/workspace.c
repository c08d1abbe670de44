/* A file is never written before it has been read, so one that is unreadable for a while is not
 * replaced by the little that was made meanwhile. Each file has one job at a time; changes that
 * come while it runs go into the next. */
#include "ui/editing/workspace.h"

#include "engine/store/document.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/editing/stored-forms.h"

enum {
  RETRY_SECONDS = 2
};

typedef enum {
  EDITOR,
  LAYOUT,
  GALLERY,
  N_FILES
} FileId;

static bool accept_state(JsonObject *content) {
  g_auto(PmEditState) state = pm_edit_state_from_json(content);
  return state.record != NULL;
}

static bool accept_gallery(JsonObject *content) {
  g_autoptr(GArray) entries = pm_gallery_entries_from_json(content);
  return entries != NULL;
}

typedef struct {
  PmDocumentType type;
  const char *old_schema;
  const char *old_key;
  JsonObject *(*migrate)(GVariant *value);
} FileKind;

static const FileKind kinds[N_FILES] = {
    [EDITOR] = {{"editor", 1, accept_state}, "create", "sketch", pm_migrate_editor_setting},
    [LAYOUT] = {{"layout", 1, accept_state}, "layouts", "draft", pm_migrate_layout_setting},
    [GALLERY] = {{"gallery", 1, accept_gallery}, "layouts", "gallery", pm_migrate_gallery_setting},
};

typedef struct {
  PmWorkspace *workspace;
  const FileKind *kind;
  gpointer model;
  gulong watch;
  bool loaded;
  bool unsaved;  /* The model has changes that no running job holds. */
  bool migrated; /* The model has taken in the old setting. */
  bool noticed;  /* A failure to read it has been reported. */
  char *problem; /* Why the changes are not on disk. */
  GCancellable *job;
} File;

struct _PmWorkspace {
  GObject parent_instance;
  char *root;
  File files[N_FILES];
  guint retry;
};

G_DEFINE_FINAL_TYPE(PmWorkspace, pm_workspace, G_TYPE_OBJECT)

PmPuzzleDocument *pm_workspace_get_editor(PmWorkspace *self) {
  return self->files[EDITOR].model;
}

PmPuzzleDocument *pm_workspace_get_layout(PmWorkspace *self) {
  return self->files[LAYOUT].model;
}

PmGallery *pm_workspace_get_gallery(PmWorkspace *self) {
  return self->files[GALLERY].model;
}

static bool has_jobs(const PmWorkspace *self) {
  return self->files[EDITOR].job || self->files[LAYOUT].job || self->files[GALLERY].job;
}

/* An unsaved change always has a job or a problem. */
bool pm_workspace_is_idle(PmWorkspace *self) {
  return !has_jobs(self) && !pm_workspace_get_problem(self);
}

const char *pm_workspace_get_problem(PmWorkspace *self) {
  for (const File *file = self->files; file < self->files + N_FILES; file++)
    if (file->problem)
      return file->problem;
  return NULL;
}

static JsonObject *model_to_json(gpointer model) {
  return PM_IS_GALLERY(model) ? pm_gallery_entries_to_json(pm_gallery_get_entries(model))
                              : pm_edit_state_to_json(pm_puzzle_document_get_state(model));
}

static void read_into_model(File *file, JsonObject *content) {
  g_signal_handler_block(file->model, file->watch);
  if (PM_IS_GALLERY(file->model)) {
    g_autoptr(GArray) entries = pm_gallery_entries_from_json(content);
    if (entries)
      pm_gallery_add_entries(file->model, entries);
  } else {
    pm_puzzle_document_restore(file->model, pm_edit_state_from_json(content));
  }
  g_signal_handler_unblock(file->model, file->watch);
}

/* Galleries can be joined. Of two boards the file's is taken, and the setting is left as it is. */
static void migrate(File *file, bool has_file) {
  g_autoptr(GSettings) settings = pm_settings_new(file->kind->old_schema);
  g_autoptr(GVariant) value = g_settings_get_user_value(settings, file->kind->old_key);
  if (!value || (has_file && !PM_IS_GALLERY(file->model)))
    return;
  g_autoptr(JsonObject) content = file->kind->migrate(value);
  read_into_model(file, content);
  file->migrated = file->unsaved = true;
}

/* Only when all is on disk: a write of the settings that fails may take every key with it. */
static void clear_old_settings(PmWorkspace *self) {
  for (File *file = self->files; file < self->files + N_FILES; file++)
    if (file->migrated) {
      g_autoptr(GSettings) settings = pm_settings_new(file->kind->old_schema);
      g_settings_reset(settings, file->kind->old_key);
      file->migrated = false;
    }
}

typedef struct {
  PmWorkspace *workspace; /* A reference, so that the last change is written whoever lets go. */
  const PmDocumentType *type;
  JsonObject *content; /* NULL to read the file. */
} Transfer;

static void free_transfer(gpointer data) {
  g_autofree Transfer *transfer = data;
  g_clear_pointer(&transfer->content, json_object_unref);
  g_object_unref(transfer->workspace);
}

static gpointer read_or_write(gpointer input, const PmLimit *limit, GError **error) {
  const Transfer *transfer = input;
  const char *root = transfer->workspace->root;
  if (!transfer->content)
    return pm_document_load(root, transfer->type, error);
  pm_document_save(root, transfer->type, transfer->content, error);
  return NULL;
}

static void start_job(File *file);

static void on_retry(gpointer self) {
  PM_WORKSPACE(self)->retry = 0;
  pm_workspace_hurry(self);
}

static void on_job_done(gpointer owner, gpointer input, gpointer content, const GError *error) {
  File *file = owner;
  PmWorkspace *self = file->workspace;
  if (error && file->loaded) {
    file->unsaved = true;
  } else if (error && !file->noticed) {
    file->noticed = true;
    g_signal_emit_by_name(self, "notice", error->message);
  }
  g_free(file->problem);
  file->problem = error && file->unsaved ? g_strdup(error->message) : NULL;
  if (content) {
    if (json_object_get_size(content))
      read_into_model(file, content);
    migrate(file, json_object_get_size(content));
    file->loaded = true;
  }

  if (file->unsaved && !error)
    start_job(file);
  else if (file->unsaved && !self->retry)
    self->retry = g_timeout_add_once(1000 * RETRY_SECONDS, on_retry, self);
  if (pm_workspace_is_idle(self))
    clear_old_settings(self);
  if (!has_jobs(self))
    g_signal_emit_by_name(self, "saving-changed");
}

static void start_job(File *file) {
  static const PmJobType job = {read_or_write, on_job_done, free_transfer,
                                (GDestroyNotify)json_object_unref};
  if (file->job)
    return;
  Transfer *transfer = g_new(Transfer, 1);
  *transfer = (Transfer){g_object_ref(file->workspace), &file->kind->type};
  if (file->loaded) {
    transfer->content = model_to_json(file->model);
    file->unsaved = false;
  }
  pm_job_start(&file->job, &job, file, transfer);
}

static void on_model_changed(File *file) {
  file->unsaved = true;
  start_job(file);
}

void pm_workspace_hurry(PmWorkspace *self) {
  for (File *file = self->files; file < self->files + N_FILES; file++)
    if (file->unsaved)
      start_job(file);
}

void pm_workspace_stop(PmWorkspace *self) {
  pm_puzzle_document_stop(pm_workspace_get_editor(self));
  pm_puzzle_document_stop(pm_workspace_get_layout(self));
  pm_gallery_stop(pm_workspace_get_gallery(self));
}

static void add_to_gallery(PmGallery *gallery, PmPuzzleDocument *document) {
  pm_gallery_add(gallery, pm_puzzle_document_get_state(document));
}

PmWorkspace *pm_workspace_new(const char *root, PmRatings *ratings) {
  PmWorkspace *self = g_object_new(PM_TYPE_WORKSPACE, NULL);
  self->root = g_strdup(root);
  for (int id = 0; id < N_FILES; id++) {
    File *file = &self->files[id];
    *file = (File){self, &kinds[id]};
    file->model =
        id == GALLERY ? pm_gallery_new(ratings) : g_object_new(PM_TYPE_PUZZLE_DOCUMENT, NULL);
    file->watch =
        g_signal_connect_swapped(file->model, "changed", G_CALLBACK(on_model_changed), file);
    start_job(file);
  }
  pm_connect(pm_workspace_get_layout(self), "produced", add_to_gallery,
             pm_workspace_get_gallery(self));
  return self;
}

static void finalize(GObject *object) {
  PmWorkspace *self = PM_WORKSPACE(object);
  g_clear_handle_id(&self->retry, g_source_remove);
  for (File *file = self->files; file < self->files + N_FILES; file++) {
    g_signal_handler_disconnect(file->model, file->watch);
    g_object_unref(file->model);
    g_free(file->problem);
  }
  g_free(self->root);
  G_OBJECT_CLASS(pm_workspace_parent_class)->finalize(object);
}

static void pm_workspace_class_init(PmWorkspaceClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "saving-changed", 0);
  pm_signal_new(klass, "notice", 1, G_TYPE_STRING);
}

static void pm_workspace_init(PmWorkspace *self) {
}
