#include "engine/formats/links/lz-links.h"

#include "engine/formats/links/fpuzzles.h"
#include "engine/formats/links/link-pattern.h"
#include "engine/formats/links/packing.h"
#include "engine/formats/links/sudokupad.h"

#define BASE_64 "[A-Za-z0-9+/%]"

/* A short link's id may also begin with the name of a form, but is far shorter than any puzzle.
 * "N4I" is how lz-string begins a JSON object. */
static PmLinkPattern pattern = {
    "(?:" PM_ADDRESS_START "f-puzzles\\.com/?\\?load=(" BASE_64 "*+)"
    "|(?:" PM_ADDRESS_START PM_SUDOKUPAD_HOST "(?:[a-z]{1,9}/)?(?:\\?puzzleid=)?|(?<![" PM_WORD
    "+/]))"
    "(?:fpuz(?:zles)?|scl|ctc)(" BASE_64 "{40,}+)"
    "|(?<![" PM_WORD "+])(N4I" BASE_64 "{40,}+))=*+",
    {"N4I", "load=", "fpuz", "scl", "ctc"},
};

bool pm_read_lz_link(const char *text, PmLineMatch *match) {
  g_autofree char *escaped = pm_link_find(&pattern, text, match);
  if (!escaped)
    return false;
  g_autofree char *packed = g_uri_unescape_string(escaped, NULL);
  g_autofree char *json = pm_lz_string_unpack(packed ? packed : escaped, &match->error);
  g_autoptr(JsonNode) root = json ? pm_link_json_parse(json, &match->error) : NULL;
  g_autoptr(PmLinkedPuzzle) linked = pm_linked_new();
  if (root && (pm_node_member(root, "cells") ? pm_sudokupad_read(root, linked, &match->error)
                                             : pm_fpuzzles_read(root, linked, &match->error)))
    pm_linked_finish(linked, match);
  return true;
}
