/* A line is written when it is first needed, after its causes. `visible` holds the lines that may
 * be cited: those of the current case, and of the assumptions around it. */
#include "engine/logic/proof-lines.h"

#include "engine/logic/chains/branches.h"
#include "engine/logic/chains/chain-wording.h"
#include "engine/logic/proof-wording.h"

typedef struct {
  const PmStep *step;
  GArray *lines;
  GArray *visible; /* Of guint. */
  guint assumed;
} Writer;

static guint write_argument(Writer *writer, guint first);
static guint establish(Writer *writer, guint branch, PmClaim claim);

static void clear_line(gpointer data) {
  PmProofLine *line = data;
  pm_text_free(line->text);
  g_array_unref(line->from);
}

static PmProofLine new_line(const Writer *writer, PmLineKind kind, guint branch, PmClaim claim) {
  return (PmProofLine){.kind = kind,
                       .claim = claim,
                       .from = g_array_new(FALSE, FALSE, sizeof(guint)),
                       .depth = pm_step_branch(writer->step, branch)->depth,
                       .branch = branch,
                       .assumed = writer->assumed};
}

static void cite(PmProofLine *line, guint index) {
  guint at = 0;
  while (at < line->from->len && g_array_index(line->from, guint, at) < index)
    at++;
  if (at == line->from->len || g_array_index(line->from, guint, at) != index)
    g_array_insert_val(line->from, at, index);
}

/* `link` is the last one into the line's claim, or NULL. */
static guint add_line(Writer *writer, PmProofLine *line, const PmLink *link) {
  line->text = pm_word_proof_line(writer->step, line, link);
  const guint index = writer->lines->len;
  g_array_append_val(writer->lines, *line);
  g_array_append_val(writer->visible, index);
  return index;
}

static bool grid_has_claim(const PmGrid *grid, PmClaim claim) {
  return !claim.on && pm_cells_count(claim.cells) == 1 &&
         pm_grid_has(grid, pm_cells_first(claim.cells), claim.digit);
}

static bool line_shows(const PmProofLine *line, PmClaim claim) {
  if (line->kind == PM_LINE_CONCLUSION)
    return grid_has_claim(&line->removes, claim);
  /* A line may rule the digit out in further cells. */
  if (!claim.on)
    claim.cells = pm_cells_or(claim.cells, line->claim.cells);
  return pm_claim_equal(line->claim, claim);
}

static bool find_visible(const Writer *writer, PmClaim claim, guint *index) {
  for (guint i = writer->visible->len; i-- > 0;) {
    *index = g_array_index(writer->visible, guint, i);
    if (line_shows(pm_proof_line(writer->lines, *index), claim))
      return true;
  }
  return false;
}

/* A nested branch has no links from what the branches around it ruled out. */
static void cite_absent(const Writer *writer, PmProofLine *line, PmCellSet cells, PmHouseSet houses,
                        int digit) {
  const PmGrid *absent = &pm_step_branch(writer->step, line->branch)->absent;
  PM_FOR_EACH_BIT (house, houses)
    cells = pm_cells_or(cells, writer->step->rules->houses[house].set);
  PM_FOR_EACH_CELL (cell, cells)
    PM_FOR_EACH_DIGIT (each, absent->cells[cell] & (houses ? pm_digit_bit(digit) : PM_ALL_DIGITS)) {
      guint index = 0;
      if (find_visible(writer, (PmClaim){pm_cells_of(cell), each, false}, &index))
        cite(line, index);
    }
}

/* The first of the houses that hold both ends, taking those that the step names before others. */
static PmHouseSet shared_house(const PmStep *step, const PmLink *link) {
  PmHouseSet houses = pm_common_houses(step->rules, pm_cells_or(link->from.cells, link->to.cells));
  const PmHouseSet named = houses & (step->houses[PM_ROLE_FIRST] | step->houses[PM_ROLE_SECOND]);
  houses = named && link->to.on ? named : houses;
  return houses & -houses;
}

static void locate_reason(const PmStep *step, const PmLink *link, PmProofLine *line) {
  line->reason = link->reason;
  if (link->set.digits)
    line->cells = link->set.cells;
  else if (link->houses && link->reason != PM_REASON_NAKED_PAIR)
    line->houses = link->reason == PM_REASON_RULES ? link->houses & -link->houses : link->houses;
  else if (link->reason == PM_REASON_NAKED_PAIR)
    line->cells = link->to.cells;
  else if (link->reason == PM_REASON_HIDDEN_PAIR || link->from.digit != link->to.digit)
    line->cells = pm_cells_or(link->from.cells, link->to.cells);
  else
    line->houses = shared_house(step, link);
}

/* Establishes all that the claim rests on but the removals that lead straight to it, so that those
 * will stand together just before it. */
static void prepare(Writer *writer, guint index, PmClaim claim) {
  const PmBranch *branch = pm_step_branch(writer->step, index);
  guint shown = 0;
  if (find_visible(writer, claim, &shown))
    return;
  for (guint i = 0; i < branch->links->len; i++) {
    const PmLink *link = pm_branch_link(branch, i);
    if (!pm_claim_equal(link->to, claim))
      continue;
    if (link->from.on || link->reason == PM_REASON_NESTED)
      establish(writer, index, link->from);
    else
      prepare(writer, index, link->from);
    if (pm_branch_link_completes(branch, i))
      return;
  }
}

/* Establishes and cites the causes of the line's claim. Returns the last link into it. */
static const PmLink *cite_causes(Writer *writer, PmProofLine *line) {
  const PmBranch *branch = pm_step_branch(writer->step, line->branch);
  const PmLink *last = NULL;
  prepare(writer, line->branch, line->claim);
  for (guint i = 0; i < branch->links->len; i++) {
    const PmLink *link = pm_branch_link(branch, i);
    if (!pm_claim_equal(link->to, line->claim))
      continue;
    cite(line, establish(writer, line->branch, link->from));
    last = link;
    if (pm_branch_link_completes(branch, i))
      break;
  }
  if (last) {
    locate_reason(writer->step, last, line);
    if (line->claim.on)
      cite_absent(writer, line, line->cells, line->houses, line->claim.digit);
  }
  return last;
}

/* The first branch of the argument, nested in `branch`, that rules the claim out. */
static guint find_nested(const PmStep *step, guint branch, PmClaim claim) {
  const int depth = pm_step_branch(step, branch)->depth + 1;
  guint index = branch + 1;
  while (pm_step_branch(step, index)->depth != depth ||
         !grid_has_claim(&pm_step_branch(step, index)->rules_out, claim))
    index++;
  return index;
}

/* Where the last line removes the same digit for the same reason, it takes this one's cells too. */
static bool extend_last_line(Writer *writer, const PmProofLine *line, PmLink link) {
  PmProofLine *last = &g_array_index(writer->lines, PmProofLine, writer->lines->len - 1);
  link.to.cells = pm_cells_or(link.to.cells, last->claim.cells);
  if (link.to.on || link.reason != PM_REASON_RULES || link.from.digit != link.to.digit ||
      last->kind != PM_LINE_INFERENCE || last->claim.on || last->claim.digit != link.to.digit ||
      last->from->len != 1 ||
      g_array_index(last->from, guint, 0) != g_array_index(line->from, guint, 0) ||
      !shared_house(writer->step, &link))
    return false;
  last->claim = link.to;
  locate_reason(writer->step, &link, last);
  pm_text_free(last->text);
  last->text = pm_word_proof_line(writer->step, last, &link);
  return true;
}

/* Returns the index of the line that shows the claim. */
static guint establish(Writer *writer, guint branch, PmClaim claim) {
  guint index = 0;
  if (find_visible(writer, claim, &index))
    return index;
  PmProofLine line = new_line(writer, PM_LINE_INFERENCE, branch, claim);
  const PmLink *link = cite_causes(writer, &line);
  const bool nested = link && link->reason == PM_REASON_NESTED;
  if (!nested && !(link && extend_last_line(writer, &line, *link)))
    return add_line(writer, &line, link);
  g_array_unref(line.from);
  return nested ? write_argument(writer, find_nested(writer->step, branch, claim))
                : writer->lines->len - 1;
}

static void assume(Writer *writer, guint branch) {
  writer->assumed = writer->lines->len;
  PmProofLine line =
      new_line(writer, PM_LINE_ASSUMPTION, branch, pm_step_branch(writer->step, branch)->start);
  add_line(writer, &line, NULL);
}

/* A chain may pass a claim twice, so it is written link by link. */
static guint write_sequence(Writer *writer, guint index) {
  const PmBranch *branch = pm_step_branch(writer->step, index);
  guint last = writer->assumed;
  for (guint i = 0; i < branch->links->len; i++) {
    const PmLink *link = pm_branch_link(branch, i);
    PmProofLine line = new_line(writer, PM_LINE_INFERENCE, index, link->to);
    guint cause = last;
    cite(&line, find_visible(writer, link->from, &cause) ? cause : last);
    for (; !pm_branch_link_completes(branch, i); link = pm_branch_link(branch, ++i))
      if (find_visible(writer, pm_branch_link(branch, i + 1)->from, &cause))
        cite(&line, cause);
    locate_reason(writer->step, link, &line);
    if (line.claim.on)
      cite_absent(writer, &line, line.cells, line.houses, line.claim.digit);
    last = add_line(writer, &line, link);
  }
  return last;
}

static guint next_part(const PmStep *step, guint branch) {
  const int depth = pm_step_branch(step, branch)->depth;
  do
    branch++;
  while (branch < step->branches->len && pm_step_branch(step, branch)->depth > depth);
  return branch;
}

/* A last member that is also ruled out is told as a cell or a house that runs empty. */
static guint write_contradiction(Writer *writer, guint first) {
  const guint second = next_part(writer->step, first);
  const bool first_on = pm_step_branch(writer->step, first)->end.on;
  const guint on_branch = first_on ? first : second;
  const guint off_branch = first_on ? second : first;
  const PmClaim on = pm_step_branch(writer->step, on_branch)->end;
  prepare(writer, on_branch, on);
  const guint off = establish(writer, off_branch, pm_step_branch(writer->step, off_branch)->end);

  PmProofLine line = new_line(writer, PM_LINE_CLASH, on_branch, on);
  guint shown = 0;
  if (find_visible(writer, on, &shown)) {
    cite(&line, shown);
  } else {
    cite_causes(writer, &line);
    line.kind = PM_LINE_EMPTY;
    line.claim.on = false;
  }
  cite(&line, off);
  return add_line(writer, &line, NULL);
}

static void set_conclusions(const PmStep *step, const PmBranch *branch, PmProofLine *line) {
  line->removes = branch->depth ? branch->rules_out : step->candidates[PM_ROLE_REMOVE];
  if (!branch->depth)
    line->places = step->candidates[PM_ROLE_PLACE];
  for (int cell = PM_CELLS - 1; cell >= 0; cell--) {
    const PmDigits placed = line->places.cells[cell];
    const PmDigits digits = placed ? placed : line->removes.cells[cell];
    if (digits)
      line->claim = (PmClaim){pm_cells_of(cell), pm_digits_first(digits), placed};
  }
}

/* Returns the index of its conclusion, the only one of its lines that stays visible. */
static guint write_argument(Writer *writer, guint first) {
  const PmStep *step = writer->step;
  const PmBranch *branch = pm_step_branch(step, first);
  const guint n_visible = writer->visible->len;
  const guint around = writer->assumed;
  PmProofLine line = new_line(writer, PM_LINE_CONCLUSION, first, branch->end);
  line.assumed = writer->lines->len;
  const bool contradiction = branch->argument == PM_ARGUMENT_CONTRADICTION;
  const bool cases =
      branch->argument == PM_ARGUMENT_CASES || branch->argument == PM_ARGUMENT_EITHER_WAY;
  PmCellSet assumed_cells = {0};
  guint part = first;
  for (int i = 0; i < (contradiction ? 1 : MAX(branch->n_parts, 1)); i++) {
    assumed_cells = pm_cells_or(assumed_cells, pm_step_branch(step, part)->start.cells);
    assume(writer, part);
    cite(&line, writer->assumed);
    cite(&line, contradiction ? write_contradiction(writer, part)
                : cases       ? establish(writer, part, pm_step_branch(step, part)->end)
                              : write_sequence(writer, part));
    g_array_set_size(writer->visible, n_visible);
    part = next_part(step, part);
  }
  writer->assumed = around;
  if (branch->argument == PM_ARGUMENT_CASES) {
    line.houses = branch->houses;
    line.cells = branch->houses ? (PmCellSet){0} : assumed_cells;
    cite_absent(writer, &line, line.cells, line.houses, branch->start.digit);
  }
  set_conclusions(step, branch, &line);
  return add_line(writer, &line, NULL);
}

GArray *pm_step_proof(const PmStep *step) {
  g_autoptr(GArray) visible = g_array_new(FALSE, FALSE, sizeof(guint));
  Writer writer = {step, g_array_new(FALSE, FALSE, sizeof(PmProofLine)), visible};
  g_array_set_clear_func(writer.lines, clear_line);
  if (pm_step_count_branches(step) && step->wording->write_branch)
    write_argument(&writer, 0);
  return writer.lines;
}
