/* The processor time to compose and paint an annotated board of 600 candidates at 1000 px. */
#include <time.h>

#include "engine/core/random.h"
#include "ui/render/painter.h"
#include "ui/render/scene-highlights.h"
#include "ui/render/scene-marks.h"

enum {
  SIZE = 1000,
  CANDIDATES = 600,
  MARKS = 40,
  LINKS = 12,
  FRAMES = 300
};

static int random_candidate(PmRandom *random, const PmGrid *grid) {
  int candidate;
  do
    candidate = pm_random_below(random, PM_CANDIDATES);
  while (!pm_grid_has(grid, pm_candidate_cell(candidate), pm_candidate_digit(candidate)));
  return candidate;
}

static void annotate(PmAnnotations *annotations, PmRandom *random, const PmGrid *grid) {
  for (int i = 0; i < MARKS; i++) {
    const int marked = random_candidate(random, grid);
    annotations->candidate_colours[random_candidate(random, grid)] = 1 + i % PM_COLOURS;
    if (i % 2)
      pm_grid_add(i % 4 == 1 ? &annotations->circled : &annotations->crossed,
                  pm_candidate_cell(marked), pm_candidate_digit(marked));
    if (i % 4 == 0)
      annotations->cell_colours[pm_candidate_cell(marked)] = 1 + i / 4 % PM_COLOURS;
  }
  while (annotations->n_links < LINKS)
    annotations->links[annotations->n_links++] =
        (PmDrawnLink){pm_drawn_node_of(random_candidate(random, grid)),
                      pm_drawn_node_of(random_candidate(random, grid)), pm_random_below(random, 2)};
}

static int compare_times(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(void) {
  PmRandom random = pm_random_new(1, 0);
  PmGrid grid = pm_grid_full();
  while (pm_grid_count(&grid) > CANDIDATES) {
    const int gone = random_candidate(&random, &grid);
    pm_grid_remove(&grid, pm_candidate_cell(gone), pm_candidate_digit(gone));
  }
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &grid);
  PmAnnotations annotations = {0};
  annotate(&annotations, &random, &grid);

  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  const PmFrame frame = pm_frame_fit(0, 0, SIZE, SIZE, 1);
  double times[FRAMES];
  for (int i = 0; i < FRAMES; i++) {
    const clock_t start = clock();
    cairo_t *cr = cairo_create(image);
    PmScene scene;
    pm_scene_init_position(&scene, &puzzle, NULL);
    pm_scene_add_highlights(&scene, &(PmHighlights){.digits = {7}});
    pm_scene_add_annotations(&scene, &annotations);
    scene.cursor = i % PM_CELLS;
    scene.selection = pm_cells_of(scene.cursor);
    pm_paint_scene(cr, &scene, PM_PALETTE_LIGHT, &frame);
    cairo_destroy(cr);
    times[i] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
  }
  cairo_surface_destroy(image);
  qsort(times, FRAMES, sizeof times[0], compare_times);
  g_print("median %.2f ms, 95th percentile %.2f ms\n", times[FRAMES / 2], times[FRAMES * 95 / 100]);
  return 0;
}
