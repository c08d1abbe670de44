<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="pencilmark">
  <schema id="org.pencilmark.Pencilmark.layouts" path="/org/pencilmark/Pencilmark/layouts/">
    <key name="mode" type="s">
      <choices><choice value="idea"/><choice value="explore"/><choice value="experiment"/></choices>
      <default>'idea'</default>
      <summary>The part of the Layouts page that is shown</summary>
    </key>
    <key name="heat-map" type="b"><default>false</default><summary>Show the heat map</summary></key>
    <key name="max-anomalies" type="i">
      <range min="0" max="9"/>
      <default>2</default>
      <summary>Most anomalies in a new puzzle</summary>
    </key>
    <!-- The first release kept these two here. They are only read, to move them to the data folder. -->
    <key name="draft" type="(ussuttmsms)">
      <default>(0, '', '', 0, 0, 0, nothing, nothing)</default>
      <summary>The layout on the board</summary>
      <description>Variants, givens, arrangements, locks, blank cells (two words), title and author.</description>
    </key>
    <key name="gallery" type="a((ussuttmsms)uiiii)">
      <default>[]</default>
      <summary>The gallery</summary>
      <description>For each puzzle: its draft, the kind of its rating, ER, EP and ED in tenths, and its anomalies.</description>
    </key>
  </schema>
</schemalist>
