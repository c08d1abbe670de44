<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="pencilmark">
  <schema id="org.pencilmark.Pencilmark.options">
    <key name="method" type="u">
      <range min="0" max="4"/>
      <default>0</default>
      <summary>Method: graded, classic, elimination, diagonal or priced</summary>
    </key>
    <key name="level" type="u">
      <range min="0" max="6"/>
      <default>0</default>
      <summary>Level: easy to extreme, or any</summary>
    </key>
    <key name="rules" type="u">
      <range min="0" max="63"/>
      <default>0</default>
      <summary>Rules: the sum of 1 for X, 2 for Windoku, 4 for disjoint groups, 8 for anti-knight, 16 for anti-king and 32 for jigsaw</summary>
    </key>
    <key name="technique" type="s"><default>""</default><summary>Technique to practise</summary></key>
    <key name="density" type="u">
      <range min="0" max="4"/>
      <default>0</default>
      <summary>Candidates: usual, sparse, dense, densest or a range</summary>
    </key>
    <key name="fewest" type="i">
      <range min="162" max="729"/>
      <default>300</default>
      <summary>Fewest candidates of the range</summary>
    </key>
    <key name="most" type="i">
      <range min="162" max="729"/>
      <default>400</default>
      <summary>Most candidates of the range</summary>
    </key>
    <key name="min-size" type="i">
      <range min="1" max="4"/>
      <default>1</default>
      <summary>Minimum size of a graded puzzle</summary>
    </key>
    <key name="size-limit" type="i">
      <range min="2" max="4"/>
      <default>2</default>
      <summary>Size limit of the elimination method</summary>
    </key>
    <key name="priced-size" type="i">
      <range min="2" max="6"/>
      <default>5</default>
      <summary>Minimum size of a priced puzzle</summary>
    </key>
    <key name="warm-up" type="i">
      <range min="0" max="567"/>
      <default>200</default>
      <summary>Warm-up of the elimination method</summary>
    </key>
    <key name="minimal" type="b"><default>true</default><summary>Minimize afterwards</summary></key>
    <key name="symmetry" type="u">
      <range min="0" max="2"/>
      <default>0</default>
      <summary>Symmetry: none, rotational or mirror</summary>
    </key>
    <key name="pattern" type="(tt)">
      <default>(0, 0)</default>
      <summary>Cells where a given may stand, as bits; none for no pattern</summary>
    </key>
    <key name="style" type="u">
      <range min="0" max="2"/>
      <default>1</default>
      <summary>Style from medium up: scatter, clue cells or runs</summary>
    </key>
    <key name="clue-symmetry" type="u">
      <range min="0" max="2"/>
      <default>1</default>
      <summary>Symmetry of the clue cells: none, rotational or mirror</summary>
    </key>
    <key name="clue-pattern" type="(tt)">
      <default>(0, 0)</default>
      <summary>The clue cells, as bits; none for no pattern</summary>
    </key>
    <key name="anomalies" type="i">
      <range min="0" max="9"/>
      <default>2</default>
      <summary>Most anomalies of a diagonal layout</summary>
    </key>
  </schema>
  <schema id="org.pencilmark.Pencilmark.create" path="/org/pencilmark/Pencilmark/create/">
    <child name="new-game" schema="org.pencilmark.Pencilmark.options"/>
    <child name="generator" schema="org.pencilmark.Pencilmark.options"/>
    <!-- The first release kept the puzzle here. It is only read, to move it to the data folder. -->
    <key name="sketch" type="(uss)">
      <default>(0, "", "")</default>
      <summary>The editor’s puzzle: rules, candidates and givens</summary>
    </key>
    <key name="speed" type="d">
      <range min="0" max="9"/>
      <default>5</default>
      <summary>Speed of a watched generator: each unit doubles its moves a second</summary>
    </key>
  </schema>
</schemalist>
