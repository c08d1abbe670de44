<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/library">
    <file>entry-row.ui</file>
    <file>library-page.ui</file>
    <file>library.css</file>
    <file>preview.ui</file>
  </gresource>
</gresources>
