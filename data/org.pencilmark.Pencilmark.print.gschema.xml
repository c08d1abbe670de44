<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="pencilmark">
  <schema id="org.pencilmark.Pencilmark.print" path="/org/pencilmark/Pencilmark/print/">
    <key name="paper" type="s">
      <default>"locale"</default>
      <summary>Paper size</summary>
    </key>
    <key name="book-paper" type="s">
      <default>"locale"</default>
      <summary>Paper size of a book</summary>
    </key>
    <key name="large-print" type="b"><default>false</default><summary>Large print</summary></key>
  </schema>
</schemalist>
