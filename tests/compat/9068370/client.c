/* Calls every function of the header beside it. client.txt is what the release printed. */
#include "pencilmark.h"

static void describe(const PencilmarkPuzzle *puzzle, const PencilmarkLimit *limit) {
  g_autofree char *solution = NULL;
  const int solutions = pencilmark_solve(puzzle, limit, &solution, NULL);
  g_print("%d %s\n", solutions, solution);

  g_autoptr(PencilmarkRating) rating = pencilmark_rate(puzzle, limit, NULL);
  g_print("%d %s %s\n", pencilmark_rating_get_tenths(rating), pencilmark_rating_get_level(rating),
          pencilmark_rating_get_text(rating));

  g_autoptr(GPtrArray) steps = pencilmark_explain(puzzle, 1, limit, NULL);
  const PencilmarkStep *step = steps->pdata[0];
  g_print("%u %s %d %d %c\n", steps->len, pencilmark_step_get_technique(step),
          pencilmark_step_get_tenths(step), *pencilmark_step_get_text(step) != '\0',
          *pencilmark_step_get_json(step));

  g_autoptr(PencilmarkPuzzle) minimal = pencilmark_minimize(puzzle, 1, limit, NULL);
  g_autofree char *line = pencilmark_write(minimal, "line", NULL);
  g_print("%s\n", line);
}

int main(int argc, char **argv) {
  g_autofree char *text = NULL;
  if (argc != 2 || !g_file_get_contents(argv[1], &text, NULL, NULL) || !*pencilmark_version())
    return 1;

  g_autoptr(PencilmarkLimit) limit = pencilmark_limit_new(NULL, 0);
  g_autoptr(GPtrArray) puzzles = pencilmark_read(text, NULL, NULL);
  for (guint i = 0; i < puzzles->len; i++)
    describe(puzzles->pdata[i], limit);

  const char *const methods[] = {"graded", "classic", "diagonal"};
  for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
    g_autoptr(PencilmarkPuzzle) made =
        pencilmark_generate(methods[i], "medium", NULL, 1, 0, limit, NULL);
    g_autoptr(PencilmarkRating) rating = pencilmark_rate(made, limit, NULL);
    g_print("%s\n", pencilmark_rating_get_level(rating));
  }

  g_autoptr(GError) error = NULL;
  g_autoptr(PencilmarkPuzzle) none =
      pencilmark_generate("eliminate", "easy", NULL, 1, 0, limit, &error);
  g_print("%d %d\n", none == NULL,
          g_error_matches(error, PENCILMARK_ERROR, PENCILMARK_ERROR_INVALID));
  return 0;
}
